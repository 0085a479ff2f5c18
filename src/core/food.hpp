#pragma once

#include "core/game_state.hpp"

// Source: XSnake, for `GeneraComida` and `MAX_COMIDA`.

namespace serpiente {

inline bool is_food_missing(const GameState& state) {
    return std::ssize(state.board.items(ItemKind::food)) < state.setup.rules.foods;
}

/// Puts out food until there is as much as the rules ask for, or no spot is free.
void refill_food(GameState& state);

}  // namespace serpiente
