// Nothing kills. A blocked snake waits, and one with no way out sheds its tail until there is one.

#include <algorithm>

#include "core/twists/common/bodies.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::zen {
namespace {

void wait_instead_of_crashing(GameState& state) {
    for (Snake& snake : state.snakes()) {
        if (snake.alive()) continue;
        snake.move = standing_move(snake);
        // Only the first step of a wait is reported, so that its sound does not repeat.
        if (snake.old_tail != snake.tail) state.events.add(Triggered{TwistId::zen, snake.head});
    }
}

bool has_way_out(const GameState& state, const Snake& snake) {
    return std::ranges::any_of(all_directions, [&](Direction direction) {
        return judge_twisted_move(state, snake, direction).crash == Crash::none;
    });
}

/// Shedding is no help in a dead end, so a snake with nothing left to shed turns round.
void free_trapped_snakes(GameState& state) {
    for (const Snake& snake : state.steered_snakes()) {
        if (!snake.move.stands || snake.condition.standing > 0 || has_way_out(state, snake))
            continue;
        if (snake.length > start_length) {
            state.events.add(Triggered{TwistId::zen, snake.tail});
            cut_tail(state, snake.id, 1);
        } else {
            turn_round(state, snake.id);
        }
    }
}

}  // namespace
}  // namespace serpiente::zen

namespace serpiente {

const Twist zen_twist{.on_moves_judged = zen::wait_instead_of_crashing,
                      .on_moved = zen::free_trapped_snakes};

}  // namespace serpiente
