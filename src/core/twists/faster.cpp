// The game speeds up as the snakes eat.

#include <algorithm>

#include "core/twists/twist.hpp"

namespace serpiente::faster {
namespace {

constexpr int percent_per_apple = 3;  // Of the speed at the start.
constexpr int most_percent = 150;
constexpr int least_step_ms = 40;  // That of the highest speed level.

/// With several snakes, the one that has eaten most sets the pace.
void speed_up(const GameState& state, int& milliseconds) {
    const int apples =
        std::ranges::max_element(state.snakes(), {}, &Snake::foods_eaten)->foods_eaten;
    const int percent = 100 + std::min(percent_per_apple * apples, most_percent);
    milliseconds = std::max(milliseconds * 100 / percent, std::min(milliseconds, least_step_ms));
}

void announce(GameState& state, const Ate& ate) {
    if (ate.item.kind == ItemKind::food)
        state.events.add(Triggered{TwistId::faster, ate.item.cell});
}

}  // namespace
}  // namespace serpiente::faster

namespace serpiente {

const Twist faster_twist{.change_step_ms = faster::speed_up, .on_eaten = faster::announce};

}  // namespace serpiente
