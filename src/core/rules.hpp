#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace serpiente {

/// Names everything about a step that is not a value in `Rules`. Recordings store it.
inline constexpr int rules_version = 1;

inline constexpr int max_snakes = 6;
inline constexpr int start_length = 3;
inline constexpr int max_food_size = 2;
inline constexpr int max_foods = 1'000'000;
inline constexpr int max_growth = 1'000'000;

/// How long a step takes at speed levels 1 to 9.
inline constexpr std::array step_ms_by_speed{250, 200, 160, 130, 100, 80, 65, 50, 40};
inline constexpr int max_speed = static_cast<int>(step_ms_by_speed.size());

/// Every value that the engine consults. A rule set is only a choice of these.
struct Rules {
    int food_size = 1;         ///< The side of a food, in cells.
    int foods = 1;             ///< How many are out at once.
    int growth = 1;            ///< Cells gained for each.
    int points = 1;            ///< Points gained for each.
    bool extras = false;       ///< Whether timed extras appear.
    bool tail_is_free = true;  ///< Whether a head may enter the cell that its own tail is leaving.
    int speed = 4;             ///< The speed level.
    int step_ms = 130;         ///< The time that a step stands for.
    int goal = 0;              ///< A lone snake wins on eating this many foods; 0 for no goal.
    int step_limit = 0;        ///< The game is over after this step; 0 for no limit.

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

struct RuleSet {
    std::string_view name;
    Rules rules;
    bool points_follow_speed = false;
    int field_width = 0;  ///< The floor of the default maze, inside its ring of wall.
    int field_height = 0;

    [[nodiscard]] constexpr Rules at_speed(int level) const {
        Rules result = rules;
        result.speed = level;
        result.step_ms = step_ms_by_speed.at(static_cast<std::size_t>(level - 1));
        if (points_follow_speed) result.points = level;
        return result;
    }

    [[nodiscard]] constexpr Rules usual() const { return at_speed(rules.speed); }
};

inline constexpr RuleSet classic_rules{.name = "classic",
                                       .rules = {.extras = true},
                                       .points_follow_speed = true,
                                       .field_width = 24,
                                       .field_height = 16};

inline constexpr RuleSet xsnake_rules{
    .name = "xsnake",
    .rules =
        {.food_size = 2, .foods = 5, .growth = 4, .points = 10, .tail_is_free = false, .speed = 5},
    .field_width = 78,
    .field_height = 38};

inline constexpr RuleSet pure_rules{
    .name = "pure", .rules = {}, .field_width = 16, .field_height = 16};

inline constexpr std::array rule_sets{&classic_rules, &xsnake_rules, &pure_rules};

/// The rule set of that name, or null.
constexpr const RuleSet* find_rule_set(std::string_view name) {
    for (const RuleSet* set : rule_sets) {
        if (set->name == name) return set;
    }
    return nullptr;
}

}  // namespace serpiente
