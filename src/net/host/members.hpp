#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "net/protocol.hpp"
#include "net/transport.hpp"

namespace serpiente::net {

/// One machine in a room.
struct Member {
    void send(HostMessage message) const {
        if (peer != nullptr) peer->send(write_host_message(std::move(message)));
    }

    void send_round(RoundState state) {
        state.serial = ++serial;
        send(std::move(state));
    }

    MemberInfo info;
    std::string key;
    Peer* peer = nullptr;  ///< Null while it has no connection.
    TimePoint heard_at;
    bool is_expected = true;  ///< Whether it is connected, or has only just lost its connection.
    int serial = 0;           ///< Of the last RoundState that it was sent.
    int missed_round = 0;     ///< The number of one that ended while it had no connection.
};

/// Who is in a room, who may come in, and who has the seats.
class Members {
public:
    /// The member that a client was before, if it is coming back. Two programs of one user have the
    /// same key, so a key alone gets only the place of a member that is away.
    Member* find_returning(const Hello& hello);

    /// Why a client that is not coming back may not come in, if it may not.
    [[nodiscard]] std::optional<CloseReason> refusal_reason(const Hello& hello) const;

    Member& add(const Hello& hello);
    void erase(MemberId id);

    /// Keeps a member's key from coming in again.
    void ban(const Member& member);

    Member* find(MemberId id);
    Member* find(const Peer& peer);

    /// The first to have come, of those who are expected.
    [[nodiscard]] bool is_owner(const Member& member) const;

    /// Gives the seats that are free to those who came first. Nobody who is expected loses one.
    void assign_seats(const RoomChoices& choices);

    [[nodiscard]] Roster roster(bool in_match) const;
    void send_to_all(HostMessage message) const;

    std::vector<Member> all;
    bool locked = false;

private:
    std::deque<std::string> banned_keys_;
    MemberId last_id_ = 0;
};

}  // namespace serpiente::net
