#pragma once

#include <array>
#include <span>

#include "core/game_state.hpp"

// What lies near a cell.

namespace serpiente {

inline constexpr int near_steps = 3;

/// Whether a living head could get to a cell within `near_steps`, if only walls were in its way.
bool is_near_a_head(std::span<const Snake> snakes, const Maze& maze, Cell cell);

/// The shortest offset from a cell to any living head, and the steps that an offset takes.
Point way_to_nearest_head(const GameState& state, Cell cell);
int steps_along(Point way);

/// Whether two cells are the same or touch, even by a corner.
bool are_touching(const Maze& maze, Cell a, Cell b);

/// Whether the head of any of these snakes but `self` could enter a cell on its next move.
bool is_contested(std::span<const Snake> snakes, const Maze& maze, SnakeId self, Cell cell);

/// The eight cells round one, clockwise.
using Ring = std::array<Cell, 8>;
Ring ring_round(const Maze& maze, Cell cell);

}  // namespace serpiente
