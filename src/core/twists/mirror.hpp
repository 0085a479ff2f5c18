#pragma once

#include "core/board.hpp"

namespace serpiente::mirror {

/// The snake that mirrors the first.
inline constexpr SnakeId image = snake_id(1);

/// Whether every step in a maze has its opposite through the centre.
bool is_symmetric(const Maze& maze);

/// Whether the first start's snake and its image lie apart.
bool has_room_to_start(const Maze& maze);

/// Whether the only cells left are opposite obstacles, where neither snake can go.
bool is_full(const Board& board);

/// Where food may lie. The two heads would meet in a middle cell, so that counts as a wall.
CellSet food_cells(const Maze& maze);

}  // namespace serpiente::mirror
