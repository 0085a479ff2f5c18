#include "core/twists/common/distances.hpp"

#include <algorithm>
#include <cstdlib>

namespace serpiente {
namespace {

constexpr int near_steps = 3;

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

bool is_contested(const GameState& state, const Snake& snake, Cell cell) {
    return state.setup.snakes > 1 && std::ranges::any_of(state.snakes(), [&](const Snake& other) {
               const auto leads_there = [&](Direction way) {
                   return way != !other.heading && state.maze().next(other.head, way) == cell;
               };
               return other.id != snake.id && other.alive() &&
                      std::ranges::any_of(all_directions, leads_there);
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
