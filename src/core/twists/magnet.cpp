// Apples creep towards the nearest head.

#include <algorithm>

#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::magnet {
namespace {

constexpr int steps_per_cell = 2;

void pull(GameState& state, const Item& apple) {
    const Maze& maze = state.maze();
    const Point way = way_to_nearest_head(state, apple.cell);
    const auto gain = [&](Direction side) {
        return way.x * offset(side).x + way.y * offset(side).y;
    };
    const auto beside = [&](Direction side) { return maze.beside(apple.cell, side); };
    const auto gain_if_open = [&](Direction side) {
        return state.board.is_free(beside(side)) && !is_blocked(state, beside(side)) ? gain(side)
                                                                                     : 0;
    };

    const Direction side = std::ranges::max(all_directions, {}, gain_if_open);
    if (gain_if_open(side) <= 0) return;
    state.move_item(apple, beside(side));
    if (is_near_a_head(state.snakes(), maze, beside(side)) &&
        !is_near_a_head(state.snakes(), maze, apple.cell))
        state.events.add(Triggered{TwistId::magnet, beside(side)});
}

void pull_apples(GameState& state) {
    if (state.steps % steps_per_cell != 0) return;
    for (const Item& apple : state.copy_items(ItemKind::food)) pull(state, apple);
}

}  // namespace
}  // namespace serpiente::magnet

namespace serpiente {

const Twist magnet_twist{.on_moved = magnet::pull_apples};

}  // namespace serpiente
