#include "core/twists/common/distances.hpp"

#include <algorithm>
#include <cstdlib>

namespace serpiente {
namespace {

bool is_within(const Maze& maze, Cell from, Cell to, int steps) {
    if (from == to) return true;
    return steps > 0 && std::ranges::any_of(all_directions, [&](Direction direction) {
               const Cell next = maze.next(from, direction);
               return maze.tile(next).is_floor() && is_within(maze, next, to, steps - 1);
           });
}

}  // namespace

bool is_near_a_head(std::span<const Snake> snakes, const Maze& maze, Cell cell) {
    return std::ranges::any_of(snakes, [&](const Snake& snake) {
        // Only a portal can make the way shorter than the straight one.
        const bool is_far =
            !maze.has_portals() && steps_along(maze.way_between(snake.head, cell)) > near_steps;
        return snake.alive() && !is_far && is_within(maze, snake.head, cell, near_steps);
    });
}

int steps_along(Point way) { return std::abs(way.x) + std::abs(way.y); }

Point way_to_nearest_head(const GameState& state, Cell cell) {
    Point nearest{Maze::max_side, Maze::max_side};
    for (const Snake& snake : state.snakes()) {
        const Point way = state.maze().way_between(cell, snake.head);
        if (snake.alive() && steps_along(way) < steps_along(nearest)) nearest = way;
    }
    return nearest;
}

bool are_touching(const Maze& maze, Cell a, Cell b) {
    const Point way = maze.way_between(a, b);
    return std::abs(way.x) <= 1 && std::abs(way.y) <= 1;
}

bool is_contested(std::span<const Snake> snakes, const Maze& maze, SnakeId self, Cell cell) {
    return std::ranges::any_of(snakes, [&](const Snake& other) {
        if (other.id == self || !other.alive()) return false;
        return std::ranges::any_of(all_directions, [&](Direction direction) {
            return direction != !other.heading && maze.next(other.head, direction) == cell;
        });
    });
}

Ring ring_round(const Maze& maze, Cell cell) {
    Ring ring{};
    for (std::size_t i = 0; const Direction side : all_directions) {
        const Cell beside = maze.beside(cell, side);
        ring.at(i++) = beside;
        ring.at(i++) = maze.beside(beside, clockwise(side));
    }
    return ring;
}

}  // namespace serpiente
