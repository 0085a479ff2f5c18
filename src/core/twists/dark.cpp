// Only a circle round each head is lit. It shrinks, and each apple widens it. No other rule
// changes: the views and the pilots keep to what is lit.

#include "core/twists/dark.hpp"

#include <algorithm>

#include "core/twists/common/bodies.hpp"
#include "core/twists/common/distances.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::dark {
namespace {

constexpr int first_light = 5 * light_per_cell;
constexpr int least_light = 3 * light_per_cell;
constexpr int most_light = 7 * light_per_cell;
constexpr int light_per_apple = 12;  // A step takes 1.

void light_up(GameState& state) {
    for (Snake& snake : state.snakes()) snake.condition.light = first_light;
}

void widen(GameState& state, const Ate& ate) {
    if (ate.item.kind != ItemKind::food) return;
    for (Snake& snake : with_image(state, ate.snake))
        snake.condition.light = std::min(snake.condition.light + light_per_apple, most_light);
    state.events.add(Triggered{TwistId::dark, ate.item.cell});
}

void fade(GameState& state) {
    for (Snake& snake : state.snakes())
        snake.condition.light = std::max(snake.condition.light - 1, least_light);
    for (const ItemKind kind : item_kinds) {
        for (Item item : state.board.items(kind)) {
            item.seen = is_known(item) || is_lit(state.snakes(), state.maze(), item.cell);
            if (item.age < glow_steps) ++item.age;
            state.board.update_item(item);
        }
    }
}

}  // namespace

bool is_lit(std::span<const Snake> snakes, const Maze& maze, Cell cell) {
    const auto lights_it = [&](const Snake& snake) {
        const Point way = maze.way_between(snake.head, cell);
        const int reach = snake.condition.light;
        return snake.alive() &&
               (way.x * way.x + way.y * way.y) * light_per_cell * light_per_cell <= reach * reach;
    };
    return std::ranges::any_of(snakes, lights_it) || is_near_a_head(snakes, maze, cell);
}

}  // namespace serpiente::dark

namespace serpiente {

const Twist dark_twist{
    .on_start = dark::light_up, .on_eaten = dark::widen, .on_step_end = dark::fade};

}  // namespace serpiente
