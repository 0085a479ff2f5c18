#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "core/direction.hpp"
#include "core/twist_set.hpp"

namespace serpiente {

/// The goal `all`. No field holds this many foods, so the game is won by filling the board.
inline constexpr int goal_of_all = std::numeric_limits<int>::max();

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
    int goal = 0;  ///< How many foods win the game; 0 for no goal.
    TwistSet twists;
    std::optional<std::uint64_t> seed;
    int players = 1;
    int rivals = 0;  ///< Computer snakes, after the players'.
    std::string strength = "normal";
    bool autopilot = false;
    int step_limit = 0;  ///< The game is over after this step; 0 for no limit.
    int bots = 0;        ///< Snakes that bots steer, between the players' and the rivals'.

    [[nodiscard]] int snakes() const { return players + bots + rivals; }

    friend bool operator==(const GameChoice&, const GameChoice&) = default;
};

/// The name of every rule set, with `separator` between them.
std::string rule_set_names(char separator);

/// Reads `WxH`, such as `24x16`, if an empty field can be that size.
std::optional<Point> parse_field_size(std::string_view text, bool wraps = false);

/// Reads `all`, or a number of foods from 1 up.
std::optional<int> parse_goal(std::string_view text);

/// A goal as `parse_goal` reads it.
std::string format_goal(int goal);

}  // namespace serpiente
