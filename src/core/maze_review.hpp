#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/maze.hpp"

namespace serpiente {

/// Something legal in a maze that its author probably did not mean.
struct MazeWarning {
    std::optional<Point> at;
    std::string message;
    MazeFault fault = MazeFault::grid;
};

/// Finds starts that face a dead end, food that a start cannot reach or come back from, and rule
/// sets that have no room for food.
std::vector<MazeWarning> review(const std::shared_ptr<const Maze>& maze);

}  // namespace serpiente
