// A lasting stone appears after apples 1, 3, 5 and so on.

#include "core/twists/common/apples.hpp"
#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::walls {
namespace {

void add_stones(GameState& state) {
    for_each_apple_eaten(state, [&](const Ate&, int number) {
        if (number % 2 == 0) return;
        const auto spot =
            find_obstacle_spot(state, state.random(RandomPurpose::stone_spot, number));
        if (!spot) return;
        state.add_item({.kind = ItemKind::stone, .cell = *spot});
        state.events.add(Triggered{TwistId::walls, *spot});
    });
}

}  // namespace
}  // namespace serpiente::walls

namespace serpiente {

const Twist walls_twist{.on_step_end = walls::add_stones};

}  // namespace serpiente
