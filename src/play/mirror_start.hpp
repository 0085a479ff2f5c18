#pragma once

#include <memory>

#include "core/maze.hpp"

namespace serpiente {

/// The maze with its first start moved to a lane nearby, if the snake would otherwise lie on its
/// mirror image or in line with it. It is the same maze if there is no need, or no such lane.
std::shared_ptr<const Maze> with_start_for_mirror(std::shared_ptr<const Maze> maze);

}  // namespace serpiente
