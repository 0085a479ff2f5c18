#pragma once

#include <memory>
#include <vector>

#include "core/maze_review.hpp"
#include "core/reachability.hpp"

namespace serpiente {

/// A grid as the editor shows it, with what `maze check` would say of it.
struct Sketch {
    TileGrid tiles;
    std::shared_ptr<const Maze> maze;  ///< Null if the grid is not a maze.
    CellSet no_food_cells;             ///< The floor on which food can never appear.
    std::vector<MazeWarning> findings;
};

}  // namespace serpiente
