#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/direction.hpp"

namespace serpiente {

/// A game as a person asks for it, in the menu or on the command line. What is unset comes from
/// the rule set.
struct GameChoice {
    std::string rules = "classic";
    std::string maze = "empty";  ///< An id, a name or a path.
    std::optional<Point> size;   ///< The floor of the empty field.
    bool wrap = false;
    std::optional<int> speed;
    std::optional<int> foods;
    std::optional<int> growth;
    std::optional<std::uint64_t> seed;
    int players = 1;
    int rivals = 0;  ///< Computer snakes, after the players'.
    std::string strength = "normal";
    bool autopilot = false;

    friend bool operator==(const GameChoice&, const GameChoice&) = default;
};

/// Reads `WxH`, such as `24x16`, if an empty field can be that size.
std::optional<Point> parse_field_size(std::string_view text, bool wraps = false);

}  // namespace serpiente
