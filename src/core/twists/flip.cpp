// Each apple swaps the snake's head and tail.

#include "core/twists/common/apples.hpp"
#include "core/twists/common/bodies.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::flip {
namespace {

void turn_eaters_round(GameState& state) {
    for_each_apple_eaten(state, [&](const Ate& ate, int) {
        const Snake& snake = state.all_snakes[ate.snake];
        // If a snake and its mirror image both ate, they turn only once.
        if (!snake.move.reshaped && turn_round(state, ate.snake))
            state.events.add(Triggered{TwistId::flip, snake.head});
    });
}

}  // namespace
}  // namespace serpiente::flip

namespace serpiente {

const Twist flip_twist{.on_moved = flip::turn_eaters_round};

}  // namespace serpiente
