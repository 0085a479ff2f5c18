#pragma once

#include <optional>
#include <string>

#include "core/game.hpp"

namespace serpiente {

/// Who reads a state, and in which form.
struct StateForm {
    /// Whether snakes are given by their ends, and not cell by cell.
    bool compact = false;
    /// A bot is told which snake is its own, and is not told the seed.
    std::optional<SnakeId> you;
};

/// The line that `sim` prints for this state, with its newline. Step 0 also describes the game.
std::string state_json(const Game& game, StateForm form = {});

}  // namespace serpiente
