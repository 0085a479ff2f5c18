#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/snake_style.hpp"
#include "net/room_choices.hpp"
#include "play/time.hpp"

// The messages between a host and its clients. docs/protocol.md says how they are written.

namespace serpiente::net {

inline constexpr int protocol_version = 1;

/// A moment on one side's own clock, which the other side does not share.
using Milliseconds = std::chrono::milliseconds;

/// Counts a room's members from 1, and is never used twice in it.
using MemberId = int;

/// What a client says of the people at its machine.
struct Profile {
    std::string name;  ///< Of the first; empty if they have chosen none.
    SnakeStyle style;
    int people = 1;  ///< How many want seats.

    friend bool operator==(const Profile&, const Profile&) = default;
};

// A client sends these, a Profile and, if it owns the room, RoomChoices.

struct Hello {
    int version = protocol_version;  ///< If it is another, nothing after it is read.
    std::string room;
    std::string key;           ///< A secret, which gets the client its place back.
    MemberId member = 0;       ///< The one that it was, if it has only lost its connection.
    int unfinished_round = 0;  ///< The number of one that it was following then.
    Profile profile;
    RoomChoices choices;  ///< For the room, if this makes it.
};

struct Ready {
    bool ready = true;
};

struct Turn {
    int serial = 0;  ///< That of the last RoundState. The host ignores a turn meant for an older.
    int person = 0;  ///< Among those at the client's machine.
    int step = 0;
    Direction direction = Direction::none;
};

struct Ping {
    Milliseconds sent{};
};

/// Asks for the RoundState again.
struct Resync {};
struct Leave {};

// Only the owner is obeyed in these.
struct StartNow {};
struct EndMatch {};
struct Remove {
    MemberId member = 0;
};
struct Lock {
    bool locked = true;
};

using ClientMessage = std::variant<Hello, Profile, RoomChoices, Ready, Turn, Ping, Resync, Leave,
                                   StartNow, EndMatch, Remove, Lock>;

// A host sends these, and RoomChoices.

enum class CloseReason : std::uint8_t {
    version,
    no_room,
    server_full,
    room_full,
    locked,
    removed,
    replaced,  ///< The same member has connected again.
    idle,
    stopped,
    unplayable,
    too_fast,
    nonsense,
    // A client finds these for itself.
    unreachable,
    lost,
    game_differs,
};

/// The last message of a connection. Its form is the same in every version.
struct Closed {
    CloseReason reason = CloseReason::stopped;
    int version = protocol_version;
};

struct Welcome {
    MemberId member = 0;
};

struct MemberInfo {
    MemberId id = 0;
    Profile profile;
    int seats = 0;  ///< How many it has for the next match.
    bool ready = false;
    bool away = false;
};

/// Who has a seat in a match.
struct Entrant {
    MemberId member = 0;  ///< 0 for a rival.
    std::string name;
    SnakeStyle style;
    Strength strength = Strength::normal;  ///< Of the rival, or of one that stands in.
    int wins = 0;                          ///< Before this round.
};

struct Roster {
    bool locked = false;
    bool in_match = false;
    std::vector<MemberInfo> members;  ///< The first is the owner.

    /// Null if there is no such member.
    [[nodiscard]] const MemberInfo* find(MemberId id) const;
    [[nodiscard]] int people_seated() const;

    /// The people who have seats for the next match, and then the rivals.
    [[nodiscard]] std::vector<Entrant> entrants(const MatchOptions& match) const;
};

/// The whole of a round so far.
struct RoundState {
    int serial = 0;  ///< Counts these for one member.
    int number = 0;  ///< Counts the room's rounds.
    bool separate_boards = false;
    int wins_needed = 0;
    std::vector<Entrant> entrants;
    std::string header;    ///< As a recording has it.
    std::string commands;  ///< For each step, a letter for each seat.
    std::uint16_t checksum = 0;
    Milliseconds next_due{};
};

/// What the host has done since the last message: one step, or several once no person is left.
struct Steps {
    std::string commands;
    int turns_taken = 0;  ///< A bit for each seat whose oldest waiting turn has been used.
    Milliseconds wait{};  ///< From when these were due until the next is.
    std::uint16_t checksum = 0;
};

struct Pong {
    Milliseconds sent{};
    Milliseconds arrived{};  ///< On the host's clock.
};

using HostMessage = std::variant<Closed, Welcome, RoomChoices, Roster, RoundState, Steps, Pong>;

std::string write_client_message(ClientMessage message);
std::string write_host_message(HostMessage message);

/// These throw Error unless the text is a message with every value in its range. Names come out
/// printable.
ClientMessage read_client_message(std::string_view text);
HostMessage read_host_message(std::string_view text);

}  // namespace serpiente::net
