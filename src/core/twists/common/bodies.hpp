#pragma once

#include <span>

#include "core/game_state.hpp"

// What twists do to whole snakes.

namespace serpiente {

/// A snake stands for this long when its player cannot know where its head is, or which way it
/// faces.
inline constexpr int steps_to_find_head = 2;

/// A snake and its mirror image, if it has one. A twist does the same to both.
inline std::span<Snake> with_image(GameState& state, SnakeId snake) {
    return state.has(TwistId::mirror) ? state.snakes() : state.snakes().subspan(snake, 1);
}

/// Takes up to `cells` off a living snake's tail, but leaves it as long as a new one.
void cut_tail(GameState& state, SnakeId snake, int cells);

/// Swaps a living snake's head and tail, and has it stand. Returns false, and does nothing, if the
/// new head would be shut in.
bool turn_round(GameState& state, SnakeId snake);

}  // namespace serpiente
