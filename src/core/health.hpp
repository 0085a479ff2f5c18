#pragma once

#include "core/game.hpp"

// What pictures and sounds say of a snake's health. None of it is a rule.

namespace serpiente {

/// Whether a living snake has no more than a quarter of its health.
inline bool is_low_on_health(const Game& game, const Snake& snake) {
    return game.rules().has_health() && snake.alive() &&
           snake.condition.health <= game.rules().health / 4;
}

/// Whether a snake died for want of health, and so ran into nothing.
inline bool has_starved(const Snake& snake) {
    return snake.move.crash == Crash::starved || snake.move.crash == Crash::hazard;
}

}  // namespace serpiente
