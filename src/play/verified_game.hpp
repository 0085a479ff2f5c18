#pragma once

#include <vector>

#include "play/timeline.hpp"

namespace serpiente {

/// A recording that has been played through, so that it can be shown, raced or continued at once.
struct VerifiedGame {
    LoadedRecording loaded;
    Timeline timeline;
    Game last;
    std::vector<int> food_steps;  ///< The steps on which the first snake ate food.
};

/// Adds the step that a game has just taken to `food_steps`, if its first snake ate food.
inline void note_food_step(const Game& game, std::vector<int>& food_steps) {
    game.events().each<Ate>([&](const Ate& ate) {
        if (ate.snake == first_snake && ate.item.kind == ItemKind::food) {
            food_steps.push_back(game.steps());
        }
    });
}

}  // namespace serpiente
