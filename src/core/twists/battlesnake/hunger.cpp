// Every step costs health, and one onto a hazard costs more. Food restores all of it.

#include <algorithm>

#include "core/twists/twist.hpp"

namespace serpiente::hunger {
namespace {

int health_after(const GameState& state, const Snake& snake, const Move& move) {
    const Rules& rules = state.setup.rules;
    if (move.met == Content::item) return rules.health;
    return std::max(snake.condition.health - rules.health_cost(state.is_hazard(move.target)), 0);
}

void fill_health(GameState& state) {
    for (Snake& snake : state.snakes()) snake.condition.health = state.setup.rules.health;
}

/// This comes before any other crash that the move would be.
void judge_starving(const GameState& state, const Snake& snake, Move& move) {
    if (!state.setup.rules.has_health() || health_after(state, snake, move) > 0) return;
    move.crash = state.is_hazard(move.target) ? Crash::hazard : Crash::starved;
}

void spend_health(GameState& state) {
    for (Snake& snake : state.snakes()) {
        if (snake.is_on_board()) snake.condition.health = health_after(state, snake, snake.move);
    }
}

}  // namespace
}  // namespace serpiente::hunger

namespace serpiente {

const Twist hunger_twist{.on_start = hunger::fill_health,
                         .judge = hunger::judge_starving,
                         .on_moves_judged = hunger::spend_health};

}  // namespace serpiente
