#pragma once

#include <span>
#include <vector>

#include "core/maze.hpp"

namespace serpiente {

/// One flag for each cell of a maze.
using CellSet = std::vector<bool>;

/// The floor cells that a head can get to from any of the starts, whatever snakes are about.
CellSet reachable_from(const Maze& maze, std::span<const Start> starts);

/// The floor cells from which a head can get to `goal`.
CellSet leading_to(const Maze& maze, Cell goal);

/// Where food may lie: the cells reachable from the starts, less dead ends.
CellSet food_cells(const Maze& maze, std::span<const Start> starts);

}  // namespace serpiente
