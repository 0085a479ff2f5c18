// Snakes grow on every step, so no tail ever moves. Each cell past the first three scores.

#include "core/twists/twist.hpp"

namespace serpiente::constrictor {
namespace {

void keep_growing(GameState& state) {
    if (!state.setup.rules.constricts) return;
    for (Snake& snake : state.snakes()) {
        if (!snake.alive() || snake.growth > 0) continue;
        snake.growth = 1;
        snake.score += state.setup.rules.points;
    }
}

}  // namespace
}  // namespace serpiente::constrictor

namespace serpiente {

const Twist constrictor_twist{.on_moved = constrictor::keep_growing};

}  // namespace serpiente
