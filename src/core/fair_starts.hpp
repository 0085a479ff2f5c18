#pragma once

#include <span>

#include "core/maze.hpp"

// A game takes a maze's first starts in reading order, which may all be at the top. These functions
// make a maze in which the first starts are fair. They measure that by each snake's territory: the
// floor that it can reach before any other.

namespace serpiente {

/// The smallest territory of these starts as a share of the largest, so 1 is perfectly fair.
double fairness(const Maze& maze, std::span<const Start> starts);

/// The maze with only `snakes` of its starts: the fairest choice, and of equally fair ones the most
/// widely spread. The maze must have that many.
Maze with_fairest_starts(const Maze& maze, int snakes);

inline constexpr Cell usual_cells_measured = 2'000'000;

/// The maze with its starts moved, if need be, until their fairness is 0.9 or stops improving. It
/// also stops once it has measured so many cells, so that a huge field does not stall.
Maze with_starts_evened_out(const Maze& maze, Cell most_cells_measured = usual_cells_measured);

}  // namespace serpiente
