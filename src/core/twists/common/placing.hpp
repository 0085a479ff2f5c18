#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/game_state.hpp"

// Where twists may put things, so that no death is the game's fault.

namespace serpiente {

/// Whether a living head could get to a cell within three steps, if only walls were in its way.
bool is_near_a_head(std::span<const Snake> snakes, const Maze& maze, Cell cell);

/// The shortest offset from a cell to any living head, and the steps that an offset takes.
Point way_to_nearest_head(const GameState& state, Cell cell);
int steps_along(Point way);

/// Whether two cells are the same or touch, even by a corner.
bool are_touching(const Maze& maze, Cell a, Cell b);

/// Whether a head has to go round a cell even when the snakes have left it.
bool is_blocked(const GameState& state, Cell cell);

/// On how many sides of a cell there is floor that is not blocked.
int count_open_sides(const GameState& state, Cell cell);

/// Whether an item may be put in a cell: it is free and bare, and a head can enter it.
bool is_vacant(const GameState& state, Cell cell);

/// Whether something deadly may stand in a cell. It must not be near a head, make a dead end, cut
/// floor off, or touch a snake or another item. Only a part of a `statue` may touch snakes, and
/// other parts of its own age.
bool can_block(const GameState& state, Cell cell, const Item* statue = nullptr);

/// A random vacant cell that `suits`; nothing if none of those tried does.
std::optional<Cell> find_spot(const GameState& state, ItemRandom random, auto suits) {
    for (std::uint32_t attempt = 0; attempt < Board::random_tries; ++attempt) {
        const Cell cell = random.below(state.maze().cell_count(), attempt);
        if (is_vacant(state, cell) && suits(cell)) return cell;
    }
    return std::nullopt;
}

inline std::optional<Cell> find_obstacle_spot(const GameState& state, ItemRandom random) {
    return find_spot(state, random, [&](Cell cell) { return can_block(state, cell); });
}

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
