// Now and then an extra appears that brings a power: it halves the snake, slows time, doubles its
// points, or turns its rivals round.

#include "core/twists/powers.hpp"

#include <algorithm>

#include "core/twists/common/bodies.hpp"
#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::powers {
namespace {

constexpr int first_step = 20;
constexpr int steps_between = 60;
constexpr int slow_steps = 30;
constexpr int doubled_steps = 60;

void slow_down(const GameState& state, int& milliseconds) {
    if (state.slowed > 0) milliseconds += milliseconds / 2;
}

void use(GameState& state, Power power, const Snake& snake) {
    switch (power) {
        case Power::halve:
            return cut_tail(state, snake.id, snake.length / 2);
        case Power::slow:
            state.slowed = slow_steps;
            return;
        case Power::double_points:
            for (Snake& one : with_image(state, snake.id)) one.condition.doubled = doubled_steps;
            return;
        case Power::reverse:
            for (const Snake& rival : state.snakes()) {
                if (rival.id != snake.id && rival.alive()) turn_round(state, rival.id);
            }
    }
}

void count_down(GameState& state) {
    state.slowed = std::max(state.slowed - 1, 0);
    for (Snake& snake : state.snakes())
        snake.condition.doubled = std::max(snake.condition.doubled - 1, 0);
}

void use_powers(GameState& state) {
    state.events.each<Ate>([&](const Ate& ate) {
        if (ate.item.kind != ItemKind::power) return;
        use(state, static_cast<Power>(ate.item.look), state.all_snakes[ate.snake]);
        state.events.add(Triggered{TwistId::powers, ate.item.cell});
    });
}

void age_or_add(GameState& state) {
    for (const Item& power : state.copy_items(ItemKind::power)) state.age_item(power);
    if (state.steps % steps_between != first_step) return;
    const int number = state.steps / steps_between;
    const auto spot =
        find_spot(state, state.random(RandomPurpose::power_spot, number),
                  [&](Cell cell) { return !is_near_a_head(state.snakes(), state.maze(), cell); });
    if (!spot) return;
    const auto kinds =
        static_cast<std::uint32_t>(Power::reverse) + (state.setup.snakes > 1 ? 1 : 0);
    const auto look =
        static_cast<std::uint8_t>(state.random(RandomPurpose::power_kind, number).below(kinds));
    state.add_item({.kind = ItemKind::power, .look = look, .life = full_life, .cell = *spot});
}

}  // namespace
}  // namespace serpiente::powers

namespace serpiente {

const Twist powers_twist{.change_step_ms = powers::slow_down,
                         .on_moves_judged = powers::count_down,
                         .on_moved = powers::use_powers,
                         .on_step_end = powers::age_or_add};

}  // namespace serpiente
