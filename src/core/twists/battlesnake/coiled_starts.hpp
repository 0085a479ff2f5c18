#pragma once

#include "core/maze.hpp"

namespace serpiente::coiled_starts {

/// Whether a maze is plain floor, and large enough for Battlesnake's own starts.
bool is_open_field(const Maze& maze);

constexpr Point centre_of(Region area) {
    return area.corner + Point{(area.size.x - 1) / 2, (area.size.y - 1) / 2};
}

}  // namespace serpiente::coiled_starts
