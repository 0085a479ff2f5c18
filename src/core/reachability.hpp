#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/maze.hpp"

namespace serpiente {

/// One flag for each cell of a maze.
using CellSet = std::vector<bool>;

/// The floor cells that a head can get to from any of the starts, whatever snakes are about.
CellSet reachable_from(const Maze& maze, std::span<const Start> starts,
                       std::optional<Cell> closed = {});

/// The floor cells from which a head can get to `goal`.
CellSet leading_to(const Maze& maze, Cell goal);

/// Where food may lie: the cells reachable from the starts, less dead ends. A head cannot enter
/// the `closed` cell, if one is given.
CellSet food_cells(const Maze& maze, std::span<const Start> starts,
                   std::optional<Cell> closed = {});

}  // namespace serpiente
