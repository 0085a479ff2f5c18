#include "net/host/room_server.hpp"

#include <algorithm>
#include <utility>

#include "net/limits.hpp"

namespace serpiente::net {
namespace {

/// The part of a client's allowance that a message uses. Some make much more work than others.
Duration cost_of(const ClientMessage& message, std::size_t bytes) {
    constexpr Duration one = Duration(1s) / messages_per_second;
    const bool is_heavy =
        std::holds_alternative<Resync>(message) || std::holds_alternative<StartNow>(message);
    return is_heavy ? 500ms : one * static_cast<int>(1 + bytes / 1024);
}

}  // namespace

void RoomServer::with_room(const std::string& name, auto use) {
    const auto found = rooms_.find(name);
    if (found == rooms_.end()) return;
    auto& [room, due] = found->second;
    try {
        use(room);
    } catch (const Error&) {
        room.close(CloseReason::unplayable);  // The other rooms go on.
    }
    due = room.deadline();
    deadline_ = sooner(deadline_, due);
    if (room.is_empty()) rooms_.erase(found);
}

void RoomServer::on_open(Peer& peer, TimePoint now) {
    clients_[&peer] = {};
    awaited_hellos_[&peer] = now + hello_time_limit;
    deadline_ = sooner(deadline_, now + hello_time_limit);
}

void RoomServer::on_message(Peer& peer, std::string_view text, TimePoint now) {
    awaited_hellos_.erase(&peer);
    const auto refusal = read(peer, text, now);
    if (!refusal) return;
    with_room(clients_.at(&peer).room, [&](Room& room) { room.disconnect(peer, now); });
    close_with(peer, *refusal);
}

void RoomServer::on_close(Peer& peer, TimePoint now) {
    with_room(clients_.at(&peer).room, [&](Room& room) { room.disconnect(peer, now); });
    awaited_hellos_.erase(&peer);
    clients_.erase(&peer);
}

void RoomServer::on_stop() {
    for (auto& [name, scheduled] : rooms_) scheduled.room.close(CloseReason::stopped);
    rooms_.clear();
}

void RoomServer::advance(TimePoint now) {
    std::erase_if(awaited_hellos_, [now](const auto& awaited) {
        const auto& [peer, due] = awaited;
        if (now >= due) close_with(*peer, CloseReason::idle);
        return now >= due;
    });
    advance_most_overdue_room(now);

    deadline_.reset();
    for (const auto& [peer, due] : awaited_hellos_) deadline_ = sooner(deadline_, due);
    for (const auto& [name, scheduled] : rooms_) deadline_ = sooner(deadline_, scheduled.due);
}

/// With one room to a call, messages are read between them, and each is given the right time.
void RoomServer::advance_most_overdue_room(TimePoint now) {
    constexpr std::ptrdiff_t longest_light_queue = 3;
    const auto due = [](const auto& named) { return named.second.due; };
    const auto queue =
        std::ranges::count_if(rooms_, [&](const auto& one) { return due(one) <= now; });
    if (queue == 0) return;
    const Load load = queue > longest_light_queue ? Load::heavy : Load::light;
    with_room(std::ranges::min_element(rooms_, {}, due)->first,
              [&](Room& room) { room.advance(now, load); });
}

std::optional<CloseReason> RoomServer::read(Peer& peer, std::string_view text, TimePoint now) {
    ClientMessage message;
    try {
        message = read_client_message(text);
    } catch (const Error&) {
        return CloseReason::nonsense;
    }
    Client& client = clients_.at(&peer);
    if (!client.messages.allow(cost_of(message, text.size()), now)) return CloseReason::too_fast;

    if (client.room.empty()) {
        const auto* hello = std::get_if<Hello>(&message);
        return hello != nullptr ? admit(peer, *hello, now) : CloseReason::nonsense;
    }
    with_room(client.room, [&](Room& room) { room.receive(peer, message, now); });
    return std::nullopt;
}

std::optional<CloseReason> RoomServer::admit(Peer& peer, const Hello& hello, TimePoint now) {
    if (hello.version != protocol_version) return CloseReason::version;
    if (!rooms_.contains(hello.room)) {
        const bool may_make = hello.member == 0 && (only_room_.empty() || hello.room == only_room_);
        if (!may_make) return CloseReason::no_room;
        if (!make_space_for_room()) return CloseReason::server_full;
        rooms_.emplace(hello.room, ScheduledRoom{Room(hello.choices, sources_, now), now});
    }
    std::optional<CloseReason> refusal;
    with_room(hello.room, [&](Room& room) { refusal = room.admit(peer, hello, now); });
    if (!refusal) clients_.at(&peer).room = hello.room;
    return refusal;
}

/// Rooms that have been walked away from cannot keep new ones out.
bool RoomServer::make_space_for_room() {
    if (rooms_.size() < max_rooms) return true;
    const auto abandoned = std::ranges::find_if(
        rooms_, [](const auto& named) { return !named.second.room.has_connections(); });
    if (abandoned == rooms_.end()) return false;
    rooms_.erase(abandoned);
    return true;
}

}  // namespace serpiente::net
