#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "net/host/room.hpp"
#include "net/rate_limit.hpp"

namespace serpiente::net {

/// A host's rooms. It reads each message, holds each client to the limits, and hands it to its
/// room.
class RoomServer final : public Service {
public:
    /// With an `only_room`, no other can be made.
    explicit RoomServer(RoomSources sources, std::string only_room = "")
        : sources_(std::move(sources)), only_room_(std::move(only_room)) {}

    void on_open(Peer& peer, TimePoint now) override;
    void on_message(Peer& peer, std::string_view text, TimePoint now) override;
    void on_close(Peer& peer, TimePoint now) override;
    void on_stop() override;
    void advance(TimePoint now) override;
    [[nodiscard]] std::optional<TimePoint> deadline() const override { return deadline_; }

    [[nodiscard]] std::size_t room_count() const { return rooms_.size(); }

private:
    struct Client {
        std::string room;  // Empty until it has been let in.
        RateLimit messages{2s};
    };
    struct ScheduledRoom {
        Room room;
        TimePoint due;
    };

    std::optional<CloseReason> read(Peer& peer, std::string_view text, TimePoint now);
    std::optional<CloseReason> admit(Peer& peer, const Hello& hello, TimePoint now);
    bool make_space_for_room();
    void advance_most_overdue_room(TimePoint now);

    /// Calls `use` with a room, if it still exists, and then notes its deadline or ends it.
    void with_room(const std::string& name, auto use);

    RoomSources sources_;
    std::string only_room_;
    std::map<std::string, ScheduledRoom> rooms_;
    std::unordered_map<Peer*, Client> clients_;
    std::map<Peer*, TimePoint> awaited_hellos_;
    std::optional<TimePoint> deadline_;
};

}  // namespace serpiente::net
