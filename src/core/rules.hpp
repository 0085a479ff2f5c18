#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <string_view>
#include <variant>

#include "core/hash.hpp"
#include "core/snake_id.hpp"
#include "core/twist_set.hpp"

// To add a rule, give `Rules` a member whose default leaves the game as it is, and give
// `rule_table` a row with the next version. docs/architecture.md has the whole recipe.
// Sources: Con Clase for `classic` and `conclase`, and XSnake's VARS.H for `xsnake`.

namespace serpiente {

inline constexpr int start_length = 3;
inline constexpr int max_food_size = 2;
inline constexpr int max_foods = 1'000'000;
inline constexpr int max_growth = 1'000'000;

/// How long a step takes at speed levels 1 to 9.
inline constexpr std::array step_ms_by_speed{250, 200, 160, 130, 100, 80, 65, 50, 40};
inline constexpr int max_speed = static_cast<int>(step_ms_by_speed.size());

/// Every value that the engine consults, with its default. Released defaults never change.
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
    bool race = false;         ///< Whether several snakes play on until one reaches the goal.
    TwistSet twists;

    /// Whether snakes start, collide and are fed as in Battlesnake. The rest count only then.
    bool battlesnake = false;
    int health = 0;           ///< How many steps a snake lives without food; 0 for ever.
    int food_chance = 0;      ///< The per cent of steps on which one more food comes.
    int shrink_steps = 0;     ///< Hazards take a row or a column this often; 0 for never.
    int hazard_damage = 0;    ///< The health that a step onto a hazard costs, besides the usual 1.
    bool constricts = false;  ///< Whether there is no food, and snakes grow on every step.

    /// Whether a step has any twist's hooks to call.
    [[nodiscard]] constexpr bool is_twisted() const { return !twists.empty() || battlesnake; }
    [[nodiscard]] constexpr bool has_health() const { return battlesnake && health > 0; }
    [[nodiscard]] constexpr bool has_hazards() const { return battlesnake && shrink_steps > 0; }

    /// The health that a step costs, unless it finds food.
    [[nodiscard]] constexpr int health_cost(bool is_onto_hazard) const {
        return 1 + (is_onto_hazard ? hazard_damage : 0);
    }

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// How recordings name, check and hash one member of `Rules`.
struct RuleField {
    std::string_view key;
    std::variant<int Rules::*, bool Rules::*, TwistSet Rules::*> member;
    int least = 0;
    int most = 1;
    int version = 1;  ///< The first `rules-version` that has this rule.

    [[nodiscard]] constexpr int get(const Rules& rules) const {
        return std::visit([&](auto field) { return static_cast<int>(rules.*field); }, member);
    }
    constexpr void set(Rules& rules, int value) const {
        std::visit([&]<typename Type>(Type Rules::* field) { rules.*field = Type(value); }, member);
    }

    [[nodiscard]] constexpr bool is_flag() const {
        return std::holds_alternative<bool Rules::*>(member);
    }

    /// Whether its value is written as names, and not as a number.
    [[nodiscard]] constexpr bool is_twists() const {
        return std::holds_alternative<TwistSet Rules::*>(member);
    }

    /// Whether recordings write and hash this rule. One that came after version 1 is left out
    /// while it has its default, so adding a rule changes nothing for games that do not use it.
    [[nodiscard]] constexpr bool is_stored(const Rules& rules) const {
        return version == 1 || get(rules) != get(Rules{});
    }
};

/// The one list of the rules. Checksums depend on its order, so new rows go at the end.
inline constexpr std::array rule_table{
    RuleField{"food-size", &Rules::food_size, 1, max_food_size},
    RuleField{"foods", &Rules::foods, 1, max_foods},
    RuleField{"growth", &Rules::growth, 1, max_growth},
    RuleField{"points", &Rules::points, 1, 1'000'000},
    RuleField{"extras", &Rules::extras},
    RuleField{"tail-is-free", &Rules::tail_is_free},
    RuleField{"speed", &Rules::speed, 1, max_speed},
    RuleField{"step-ms", &Rules::step_ms, 1, 10'000},
    RuleField{"goal", &Rules::goal, 0, std::numeric_limits<int>::max()},
    RuleField{"step-limit", &Rules::step_limit, 0, std::numeric_limits<int>::max()},
    RuleField{"race", &Rules::race, 0, 1, 2},
    RuleField{"twists", &Rules::twists, 0, TwistSet::all_bits, 2},
    RuleField{"battlesnake", &Rules::battlesnake, 0, 1, 3},
    RuleField{"health", &Rules::health, 0, 1'000'000, 3},
    RuleField{"food-chance", &Rules::food_chance, 0, 100, 3},
    RuleField{"shrink-steps", &Rules::shrink_steps, 0, 1'000'000, 3},
    RuleField{"hazard-damage", &Rules::hazard_damage, 0, 1'000'000, 3},
    RuleField{"constricts", &Rules::constricts, 0, 1, 3},
};

/// The newest `rules-version` that this program can play.
inline constexpr int rules_version = rule_table.back().version;

/// The lowest `rules-version` that can play a game with these rules.
constexpr int version_needed(const Rules& rules) {
    int version = 1;
    for (const RuleField& rule : rule_table) {
        if (rule.is_stored(rules)) version = std::max(version, rule.version);
    }
    return version;
}

/// The start of a checksum, and of a score table's id.
constexpr Hash hash_of(const Rules& rules) {
    Hash hash;
    for (const RuleField& rule : rule_table) {
        if (!rule.is_stored(rules)) continue;
        if (rule.version > 1) hash.add_text(rule.key);
        hash.add_all(rule.get(rules));
    }
    return hash;
}

/// A named choice of rules, with the field that it is usually played on.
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

/// `classic` as its tutorial has it: the tail's cell is deadly, and a step takes 200 ms.
inline constexpr RuleSet conclase_rules{
    .name = "conclase",
    .rules = {.extras = true, .tail_is_free = false, .speed = 2},
    .points_follow_speed = true,
    .field_width = classic_rules.field_width,
    .field_height = classic_rules.field_height};

inline constexpr RuleSet battlesnake_rules{
    .name = "battlesnake",
    .rules = {.speed = 3, .battlesnake = true, .health = 100, .food_chance = 14},
    .field_width = 11,
    .field_height = 11};

inline constexpr RuleSet royale_rules = [] {
    RuleSet set = battlesnake_rules;
    set.name = "battlesnake-royale";
    set.rules.shrink_steps = 25;
    set.rules.hazard_damage = 14;
    return set;
}();

inline constexpr RuleSet constrictor_rules{
    .name = "battlesnake-constrictor",
    .rules = {.speed = 3, .battlesnake = true, .constricts = true},
    .field_width = battlesnake_rules.field_width,
    .field_height = battlesnake_rules.field_height};

inline constexpr std::array rule_sets{&classic_rules,    &xsnake_rules,      &pure_rules,
                                      &conclase_rules,   &battlesnake_rules, &royale_rules,
                                      &constrictor_rules};

/// The rule set of that name, or null.
constexpr const RuleSet* find_rule_set(std::string_view name) {
    for (const RuleSet* set : rule_sets) {
        if (set->name == name) return set;
    }
    return nullptr;
}

}  // namespace serpiente
