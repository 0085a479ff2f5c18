#pragma once

#include "core/rules.hpp"
#include "formats/game_choice.hpp"

namespace serpiente {

/// A choice without the parts that its rules have no use for. The menus hide those, but keep them
/// for when the rules change back.
inline GameChoice suited_to_its_rules(GameChoice choice) {
    const RuleSet* set = find_rule_set(choice.rules);
    if (set == nullptr) return choice;
    if (set->rules.battlesnake) choice.twists = {};
    if (set->rules.constricts) {
        choice.foods.reset();
        choice.goal = 0;
    }
    return choice;
}

}  // namespace serpiente
