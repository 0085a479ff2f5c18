#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/game.hpp"

namespace serpiente {

/// The game's clock, in milliseconds, at each food that the first snake ate.
using Splits = std::vector<std::int64_t>;

/// Adds the step that a game has just taken to `splits`, if its first snake ate food, or
/// that snake's mirror image did.
inline void note_split(const Game& game, Splits& splits) {
    game.events().each<Ate>([&](const Ate& ate) {
        if ((ate.snake == first_snake || game.is_solo()) && ate.item.kind == ItemKind::food)
            splits.push_back(game.milliseconds());
    });
}

/// How many milliseconds later than `other` a game reached the last food that both have eaten;
/// negative if it was sooner. That grows with the clock, `now`, once `other` has had the next food.
inline std::int64_t time_behind(const Splits& own, const Splits& other, std::int64_t now) {
    const std::size_t both = std::min(own.size(), other.size());
    const std::int64_t at_last_food = both == 0 ? 0 : own[both - 1] - other[both - 1];
    const bool overtaken = both < other.size() && other[both] <= now;
    return overtaken ? std::max(at_last_food, now - other[both]) : at_last_food;
}

}  // namespace serpiente
