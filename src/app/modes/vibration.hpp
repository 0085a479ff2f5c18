#pragma once

#include "app/context.hpp"

namespace serpiente {

/// A tick when the player's snake eats, and a buzz when it crashes.
inline void vibrate_for_step(const Context& context, const Game& game, SnakeId snake) {
    game.events().each<Ate>([&](const Ate& ate) {
        if (ate.snake == snake) context.vibrate(12);
    });
    game.events().each<Crashed>([&](const Crashed& crashed) {
        if (crashed.snake == snake) context.vibrate(80);
    });
}

}  // namespace serpiente
