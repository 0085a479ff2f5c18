// Each apple leaves the body behind as stone, which cracks and then crumbles over later apples.

#include "core/twists/statues.hpp"

#include "core/twists/common/apples.hpp"
#include "core/twists/common/bodies.hpp"
#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::statues {
namespace {

/// A statue has a gap wherever it would be unfair: near a head, or where it would close a way.
void leave_stone(GameState& state, const Snake& snake) {
    const Item stone{.kind = ItemKind::statue, .life = full_life, .cell = snake.old_tail};
    const bool is_due = snake.old_tail != snake.tail &&
                        state.board.track(stone.cell).entered <= snake.condition.stone_until;
    if (is_due && state.board.is_free(stone.cell) &&
        state.board.floor_item_at(stone.cell) == nullptr && can_block(state, stone.cell, &stone))
        state.add_item(stone);
}

/// An apple ages the statues that stand, and begins another.
void start_statues(GameState& state) {
    for_each_apple_eaten(state, [&](const Ate& ate, int) {
        for (const Item& stone : state.copy_items(ItemKind::statue)) state.age_item(stone);
        for (Snake& snake : with_image(state, ate.snake))
            snake.condition.stone_until = state.board.track(snake.head).entered;
        state.events.add(Triggered{TwistId::statues, ate.item.cell});
    });
}

void leave_stones(GameState& state) {
    for (const Snake& snake : state.snakes()) {
        if (snake.alive()) leave_stone(state, snake);
    }
}

}  // namespace
}  // namespace serpiente::statues

namespace serpiente {

const Twist statues_twist{.on_moved = statues::start_statues, .on_step_end = statues::leave_stones};

}  // namespace serpiente
