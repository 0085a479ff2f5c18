#include "core/food.hpp"

#include <algorithm>

namespace serpiente {
namespace {

/// Spares a crowded board a search on every step: any new spot includes a cell that a tail left.
bool room_may_have_opened(GameState& state) {
    return !state.no_free_spot || std::ranges::any_of(state.snakes(), [&](const Snake& snake) {
        return state.board.has_spot_over(snake.old_tail, state.setup.rules.food_size);
    });
}

}  // namespace

void refill_food(GameState& state) {
    if (!room_may_have_opened(state)) return;
    const auto side = static_cast<std::uint8_t>(state.setup.rules.food_size);
    for (int placed = 0; is_food_missing(state); ++placed) {
        const ItemRandom random(state.setup.seed, RandomPurpose::food_spot, state.foods_placed);
        const auto spot = state.board.pick_spot(side, random);
        state.no_free_spot = !spot;
        if (!spot) return;

        const Item food{.kind = ItemKind::food, .side = side, .cell = *spot};
        state.board.put_item(food);
        ++state.foods_placed;
        if (placed < StepEvents::max_new_foods) state.events.add(Appeared{food});
    }
}

}  // namespace serpiente
