#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/game.hpp"
#include "core/strength.hpp"

// How commands, statuses, crashes, items and strengths are written in recordings, JSON and options.

namespace serpiente {

constexpr char command_letter(Direction command) {
    return command == Direction::none ? '.' : std::string_view("URDL")[ordinal(command)];
}

/// Reads `U`, `R`, `D` or `L` in either case, or `.` for none.
constexpr std::optional<Direction> parse_command(char letter) {
    if (letter == '.') return Direction::none;
    const auto place = std::string_view("URDLurdl").find(letter);
    if (place == std::string_view::npos) return std::nullopt;
    return all_directions.at(place % all_directions.size());
}

constexpr std::string_view status_name(Status status) {
    constexpr std::array<std::string_view, 4> names{"running", "lost", "won", "over"};
    return names.at(static_cast<std::size_t>(status));
}

constexpr std::string_view crash_name(Crash crash) {
    constexpr std::array<std::string_view, static_cast<std::size_t>(Crash::hazard) + 1> names{
        "none",   "wall",  "self",   "snake",   "head-on", "obstacle",
        "shield", "blast", "mirror", "starved", "hazard"};
    return names.at(static_cast<std::size_t>(crash));
}

constexpr std::string_view kind_name(ItemKind kind) {
    constexpr std::array<std::string_view, item_kinds.size()> names{
        "food",   "extra", "power", "key",    "toadstool", "crate", "stone",
        "statue", "lock",  "mine",  "rotten", "mark",      "arrow"};
    return names.at(static_cast<std::size_t>(kind));
}

constexpr std::string_view strength_name(Strength strength) {
    constexpr std::array<std::string_view, 3> names{"easy", "normal", "hard"};
    return names.at(static_cast<std::size_t>(strength));
}

/// Any name that is not a strength's is taken for `normal`.
constexpr Strength parse_strength(std::string_view name) {
    if (name == strength_name(Strength::easy)) return Strength::easy;
    return name == strength_name(Strength::hard) ? Strength::hard : Strength::normal;
}

}  // namespace serpiente
