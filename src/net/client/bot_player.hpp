#pragma once

#include <memory>
#include <optional>

#include "net/client/room_client.hpp"
#include "play/bot.hpp"

namespace serpiente::net {

/// Has a bot steer a client's first snake, as a person would: it sees the round a little ahead, and
/// its answers are turns.
class BotPlayer {
public:
    explicit BotPlayer(std::shared_ptr<Bot> bot) : bot_(std::move(bot)) {}

    /// Call after each `advance` of the client. Gives what the bot has done wrong, if anything.
    std::optional<BotFault> advance(RoomClient& client, TimePoint now);

    /// When to call again, if nothing else happens first.
    [[nodiscard]] std::optional<TimePoint> deadline() const { return deadline_; }

private:
    void begin_round(const ConfirmedRound& round, SnakeId seat);
    void show_next_state(const RoomClient& client, SnakeId seat, TimePoint now);

    std::shared_ptr<Bot> bot_;
    int round_number_ = 0;
    int shown_step_ = -1;
    bool shown_end_ = false;
    std::optional<Game> question_;  // The state that the bot is thinking about.
    std::optional<TimePoint> deadline_;
};

}  // namespace serpiente::net
