#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/context.hpp"
#include "net/client/room_client.hpp"
#include "net/room_link.hpp"
#include "store/record_paths.hpp"

namespace serpiente {

/// A room to go into.
struct RoomRequest {
    net::RoomLink link;
    net::RoomChoices choices;  ///< For the room, if this makes it.
    std::string key;
    std::optional<Hosting> hosting;       ///< Set if the player chose Host.
    std::shared_ptr<RecordPaths> record;  ///< Where `--record` wants the rounds too, if anywhere.
};

/// The player's stay in one room, with all that follows its confirmed steps: the sounds and the
/// recordings.
class RoomSession {
public:
    RoomSession(Context& context, RoomRequest request);
    RoomSession(const RoomSession&) = delete;
    RoomSession& operator=(const RoomSession&) = delete;
    ~RoomSession();

    /// Returns whether anything has changed.
    bool advance();

    /// Tells the room the player's name and style, and how many seats this machine wants.
    void send_profile(int people);

    [[nodiscard]] net::RoomClient& client() { return client_; }
    [[nodiscard]] const net::RoomClient& client() const { return client_; }
    [[nodiscard]] const net::RoomLink& link() const { return request_.link; }
    [[nodiscard]] const std::optional<Hosting>& hosting() const { return request_.hosting; }

    /// Whether the room is on this machine, and so ends when the player leaves.
    [[nodiscard]] bool is_listening() const {
        return request_.hosting && request_.hosting->server && !client_.ending();
    }

    [[nodiscard]] bool can_try_again() const;

    /// Says who can reach the room, if it `is_listening`.
    [[nodiscard]] std::string listening_note() const;

    /// The seat whose board is shown and heard. In a race that is the player's own until just after
    /// it has ended, and otherwise one that is in play.
    [[nodiscard]] SnakeId seat_to_show() const;

private:
    [[nodiscard]] net::Profile profile(int people) const;
    void play_sounds(const net::Boards& boards) const;
    void note_entry() const;
    [[nodiscard]] bool is_worth_keeping(const net::ConfirmedRound& round, SnakeId board) const;
    void store(const net::ConfirmedRound& round) const;

    Context* context_;
    RoomRequest request_;
    net::RoomClient client_;
};

}  // namespace serpiente
