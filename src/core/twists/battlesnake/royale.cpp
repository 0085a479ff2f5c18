// Every so often, the next row or column from a random side becomes a hazard.

#include "core/twists/twist.hpp"

namespace serpiente::royale {
namespace {

void make_all_safe(GameState& state) { state.safe_area = state.maze().floor_area(); }

void shrink_safe_area(GameState& state) {
    const Rules& rules = state.setup.rules;
    auto& [corner, size] = state.safe_area;
    if (!rules.has_hazards() || state.steps % rules.shrink_steps != 0 || size.x * size.y == 0)
        return;

    const ItemRandom random = state.random(RandomPurpose::hazard_side, state.steps);
    const Direction side = all_directions.at(random.below(all_directions.size()));
    --(offset(side).x != 0 ? size.x : size.y);
    if (side == Direction::left || side == Direction::up) corner = corner - offset(side);
}

}  // namespace
}  // namespace serpiente::royale

namespace serpiente {

const Twist royale_twist{.on_start = royale::make_all_safe,
                         .on_step_end = royale::shrink_safe_area};

}  // namespace serpiente
