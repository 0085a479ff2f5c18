// An apple that is left too long blinks, and rots into an obstacle for a while.

#include "core/twists/rot.hpp"

#include <algorithm>

#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::rot {
namespace {

constexpr int spare_steps = 6;
constexpr int farthest = 150;  // An apple keeps for as long as every head is farther than this.
constexpr std::uint8_t rotten_steps = 150;

int steps_from_heads(const GameState& state, Cell cell) {
    return steps_along(way_to_nearest_head(state, cell));
}

/// It lasts for a little longer than the straight way to it takes.
void start_timer(GameState& state, Cell cell) {
    Item apple = state.board.item_at(cell);
    apple.life =
        static_cast<std::uint8_t>(std::min(steps_from_heads(state, cell), farthest) + spare_steps);
    state.board.update_item(apple);
}

/// An apple does not rot near a head, and leaves nothing where an obstacle would be unfair.
void age_apple(GameState& state, const Item& apple) {
    if (steps_from_heads(state, apple.cell) > farthest) return;
    if (apple.life == 1 && is_near_a_head(state.snakes(), state.maze(), apple.cell)) return;
    if (!state.age_item(apple)) return;
    state.events.add(Triggered{TwistId::rot, apple.cell});
    if (is_vacant(state, apple.cell) && can_block(state, apple.cell))
        state.add_item({.kind = ItemKind::rotten, .life = rotten_steps, .cell = apple.cell});
}

void age_apples(GameState& state) {
    for (const Item& rotten : state.copy_items(ItemKind::rotten)) state.age_item(rotten);
    for (const Item& apple : state.copy_items(ItemKind::food)) age_apple(state, apple);
}

}  // namespace
}  // namespace serpiente::rot

namespace serpiente {

const Twist rot_twist{.on_moved = rot::age_apples, .on_new_apple = rot::start_timer};

}  // namespace serpiente
