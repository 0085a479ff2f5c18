#pragma once

#include "core/maze.hpp"

namespace serpiente {

/// An empty maze of `floor` cells with starts spread out for `snakes`. Unless it wraps, a ring of
/// wall makes it two cells larger each way. Throws MazeError if that cannot be done.
Maze empty_field(Point floor, int snakes = 1, bool wraps = false);

/// The maze less its outer rows and columns, if those are all wall; otherwise the maze as it is.
Maze without_outer_wall(const Maze& maze);

}  // namespace serpiente
