#pragma once

#include <memory>
#include <vector>

#include "core/advice.hpp"
#include "core/reach.hpp"

namespace serpiente {

/// A grid as the editor shows it, with what `maze check` would say of it.
struct Sketch {
    Plan plan;
    std::shared_ptr<const Maze> maze;  ///< Null if the grid is not a maze.
    CellSet barren;                    ///< The floor on which food can never appear.
    std::vector<Warning> findings;
};

}  // namespace serpiente
