#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/maze.hpp"

namespace serpiente {

struct Reached {
    Cell cell = 0;
    int steps = 0;
};

/// A breadth-first search of a few cells round `start`, nearest first. `can_go(from, direction)`
/// says whether to take a step. It stops at about `limit` cells, however large the maze.
std::vector<Reached> flood_from(const Maze& maze, Cell start, std::size_t limit, auto can_go) {
    std::vector<Reached> found{{start}};
    for (std::size_t i = 0; i < found.size() && found.size() < limit; ++i) {
        for (const Direction direction : all_directions) {
            const Reached next{maze.next(found[i].cell, direction), found[i].steps + 1};
            if (can_go(found[i], direction) &&
                std::ranges::count(found, next.cell, &Reached::cell) == 0)
                found.push_back(next);
        }
    }
    return found;
}

}  // namespace serpiente
