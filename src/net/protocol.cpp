#include "net/protocol.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "formats/enum_names.hpp"
#include "net/fields.hpp"
#include "net/limits.hpp"
#include "net/room_link.hpp"
#include "net/transport.hpp"

namespace serpiente::net {
namespace {

constexpr int any_int = std::numeric_limits<int>::max();
constexpr int most_wins = 99;

// These follow the order of the variants, and of the enums.
constexpr auto client_message_names =
    std::to_array<std::string_view>({"hello", "profile", "choices", "ready", "turn", "ping",
                                     "resync", "leave", "start", "end", "remove", "lock"});
constexpr auto host_message_names = std::to_array<std::string_view>(
    {"closed", "welcome", "choices", "roster", "round", "steps", "pong"});
constexpr auto reason_names = std::to_array<std::string_view>(
    {"version", "no-room", "server-full", "room-full", "locked", "removed", "replaced", "idle",
     "stopped", "unplayable", "too-fast", "nonsense"});
constexpr std::array strength_names{strength_name(Strength::easy), strength_name(Strength::normal),
                                    strength_name(Strength::hard)};

void read_or_write(Fields& f, Milliseconds& time) {
    constexpr std::uint64_t thirty_years = 1'000'000'000'000;
    auto count = time.count();
    f.number(count, 0, thirty_years);
    time = Milliseconds(count);
}

void read_or_write(Fields& f, SnakeStyle& style) {
    f.choice(style.color, snake_color_names);
    f.choice(style.pattern, snake_pattern_names);
}

void read_or_write(Fields& f, Profile& profile) {
    f.label(profile.name, max_name_characters);
    read_or_write(f, profile.style);
    f.number(profile.people, 0, max_people_per_member);
}

void read_or_write(Fields& f, MatchOptions& match) {
    std::string rules(match.rule_set->name);
    f.text(rules, 40);
    match.rule_set = find_rule_set(rules);
    if (match.rule_set == nullptr) throw Error("there is no such rule set");
    f.optional(match.speed, [&](int& speed) { f.number(speed, 1, max_speed); });
    f.number(match.twists.bits, 0, TwistSet::all_bits);
    f.flag(match.timed);
    f.number(match.wins_needed, 1, most_wins);
    f.list(match.rivals, 0, max_snakes - 1, [&](Strength& one) { f.choice(one, strength_names); });
}

void read_or_write(Fields& f, RoomArena& arena) {
    f.label(arena.id, 100);
    f.label(arena.name, 100);
    f.flag(arena.built_in);
    f.list(arena.rows, 1, Maze::max_side, [&](std::string& row) { f.text(row, Maze::max_side); });
    const std::size_t width = std::ranges::max(arena.rows, {}, &std::string::size).size();
    check_board_size({static_cast<int>(width), static_cast<int>(arena.rows.size())});
}

void read_or_write(Fields& f, RoomChoices& choices) {
    read_or_write(f, choices.match);
    f.flag(choices.separate_boards);
    f.number(choices.seats, 1, max_snakes);
    f.flag(choices.starts_when_full);
    f.number(choices.goal, 0, any_int);
    f.optional(choices.size, [&](Point& size) {
        f.number(size.x, Maze::min_side, Maze::max_side - 2);
        f.number(size.y, Maze::min_side, Maze::max_side - 2);
    });
    f.flag(choices.wrap);
    f.optional(choices.foods, [&](int& foods) { f.number(foods, 1, max_foods); });
    f.optional(choices.growth, [&](int& growth) { f.number(growth, 1, max_growth); });
    f.optional(choices.seed, [&](std::uint64_t& seed) { f.number(seed, 0, ~std::uint64_t{0}); });
    f.number(choices.step_limit, 0, max_recorded_steps);
    read_or_write(f, choices.arena);
}

void read_or_write(Fields& f, Hello& hello) {
    f.number(hello.version, 0, any_int);
    if (hello.version != protocol_version) return;
    f.text(hello.room, max_room_name_length);
    if (f.reading() && !is_room_name(hello.room)) throw Error("that is not a room's name");
    f.text(hello.key, 64);
    f.number(hello.member, 0, any_int);
    f.number(hello.unfinished_round, 0, any_int);
    read_or_write(f, hello.profile);
    read_or_write(f, hello.choices);
}

void read_or_write(Fields& f, Turn& turn) {
    constexpr auto letters = std::to_array<std::string_view>({"U", "R", "D", "L"});
    f.number(turn.serial, 0, any_int);
    f.number(turn.person, 0, max_people_per_member - 1);
    f.number(turn.step, 1, std::uint64_t{2} * max_round_steps);
    std::size_t way = f.reading() ? 0 : ordinal(turn.direction);
    f.word(way, letters);
    turn.direction = all_directions.at(way);
}

void read_or_write(Fields& f, Ready& ready) { f.flag(ready.ready); }
void read_or_write(Fields& f, Ping& ping) { read_or_write(f, ping.sent); }
void read_or_write(Fields&, Resync&) {}
void read_or_write(Fields&, Leave&) {}
void read_or_write(Fields&, StartNow&) {}
void read_or_write(Fields&, EndMatch&) {}
void read_or_write(Fields& f, Remove& remove) { f.number(remove.member, 1, any_int); }
void read_or_write(Fields& f, Lock& lock) { f.flag(lock.locked); }

void read_or_write(Fields& f, Closed& closed) {
    f.choice(closed.reason, reason_names);
    f.number(closed.version, 0, any_int);
}

void read_or_write(Fields& f, Welcome& welcome) { f.number(welcome.member, 1, any_int); }

void read_or_write(Fields& f, Roster& roster) {
    f.flag(roster.locked);
    f.flag(roster.in_match);
    f.list(roster.members, 1, max_members, [&](MemberInfo& member) {
        f.number(member.id, 1, any_int);
        read_or_write(f, member.profile);
        f.number(member.seats, 0, max_people_per_member);
        f.flag(member.ready);
        f.flag(member.away);
    });
    if (roster.people_seated() > max_snakes) throw Error("there are too many seats");
}

void read_or_write(Fields& f, RoundState& round) {
    f.number(round.serial, 0, any_int);
    f.number(round.number, 1, any_int);
    f.flag(round.separate_boards);
    f.number(round.wins_needed, 1, most_wins);
    f.list(round.entrants, 1, max_snakes, [&](Entrant& entrant) {
        f.number(entrant.member, 0, any_int);
        f.label(entrant.name, max_name_characters);
        read_or_write(f, entrant.style);
        f.choice(entrant.strength, strength_names);
        f.number(entrant.wins, 0, most_wins);
    });
    f.text(round.header, max_host_message_bytes);
    f.text(round.commands, std::size_t{max_round_steps} * max_snakes);
    f.number(round.checksum, 0, 0xFFFF);
    read_or_write(f, round.next_due);
}

void read_or_write(Fields& f, Steps& steps) {
    f.text(steps.commands, 100);
    f.number(steps.turns_taken, 0, (1U << max_snakes) - 1);
    read_or_write(f, steps.wait);
    f.number(steps.checksum, 0, 0xFFFF);
}

void read_or_write(Fields& f, Pong& pong) {
    read_or_write(f, pong.sent);
    read_or_write(f, pong.arrived);
}

/// The alternative of a variant that has this index, with its default values.
template <typename Variant, std::size_t first = 0>
Variant blank_alternative(std::size_t index) {
    if constexpr (first + 1 < std::variant_size_v<Variant>) {
        if (index > first) return blank_alternative<Variant, first + 1>(index);
    }
    return Variant(std::in_place_index<first>);
}

/// A message is its name and then its fields. Any further fields are left for a later version.
template <typename Variant, std::size_t count>
void read_or_write(Fields& f, Variant& message, const std::array<std::string_view, count>& names) {
    static_assert(count == std::variant_size_v<Variant>);
    std::size_t index = message.index();
    f.word(index, names);
    if (f.reading()) message = blank_alternative<Variant>(index);
    std::visit([&](auto& body) { read_or_write(f, body); }, message);
}

}  // namespace

const MemberInfo* Roster::find(MemberId id) const {
    const auto found = std::ranges::find(members, id, &MemberInfo::id);
    return found == members.end() ? nullptr : &*found;
}

int Roster::people_seated() const {
    int people = 0;
    for (const MemberInfo& member : members) people += member.seats;
    return people;
}

std::vector<Entrant> Roster::entrants(const MatchOptions& match) const {
    std::vector<Entrant> seated;
    for (const MemberInfo& one : members) {
        if (one.seats > 0) seated.push_back({one.id, one.profile.name, one.profile.style});
        if (one.seats > 1) seated.push_back({one.id});
    }
    for (const Strength strength : match.rivals_beside(people_seated()))
        seated.push_back({.strength = strength});
    return seated;
}

std::string write_client_message(ClientMessage message) {
    Fields fields;
    read_or_write(fields, message, client_message_names);
    return fields.written();
}

std::string write_host_message(HostMessage message) {
    Fields fields;
    read_or_write(fields, message, host_message_names);
    return fields.written();
}

ClientMessage read_client_message(std::string_view text) {
    Fields fields(text);
    ClientMessage message;
    read_or_write(fields, message, client_message_names);
    return message;
}

HostMessage read_host_message(std::string_view text) {
    Fields fields(text);
    HostMessage message;
    read_or_write(fields, message, host_message_names);
    return message;
}

}  // namespace serpiente::net
