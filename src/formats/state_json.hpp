#pragma once

#include <string>

#include "core/game.hpp"

namespace serpiente {

/// The line that `sim` prints for this state, with its newline. Step 0 also has the maze.
std::string state_json(const Game& game);

}  // namespace serpiente
