#include "core/twists/common/placing.hpp"

#include <array>
#include <cstdlib>

namespace serpiente {
namespace {

constexpr int near_steps = 3;

using Ring = std::array<Cell, 8>;

bool is_within(const Maze& maze, Cell from, Cell to, int steps) {
    if (from == to) return true;
    return steps > 0 && std::ranges::any_of(all_directions, [&](Direction direction) {
               const Cell next = maze.next(from, direction);
               return maze.tile(next).is_floor() && is_within(maze, next, to, steps - 1);
           });
}

/// With a mirror image, whatever is in one cell is also in the way at the opposite one.
bool here_or_opposite(const GameState& state, Cell cell, auto holds) {
    return holds(cell) || (state.has(TwistId::mirror) && holds(state.maze().opposite(cell)));
}

/// The eight cells round one, clockwise.
Ring ring_round(const Maze& maze, Cell cell) {
    Ring ring{};
    for (const Direction side : all_directions) {
        const Point beside = maze.beside(maze.point(cell), side);
        ring.at(std::size_t{2} * ordinal(side)) = maze.cell(beside);
        ring.at(std::size_t{2} * ordinal(side) + 1) =
            maze.cell(maze.beside(beside, clockwise(side)));
    }
    return ring;
}

/// If the blocked cells of a ring lie together, every way through its middle can go round instead.
bool has_way_round(const GameState& state, const Ring& ring) {
    int runs = 0;
    for (Cell before = ring.back(); const Cell cell : ring)
        runs += int{!is_blocked(state, std::exchange(before, cell)) && is_blocked(state, cell)};
    return runs <= 1;
}

bool would_make_dead_end(const GameState& state, Cell cell) {
    return std::ranges::any_of(all_directions, [&](Direction side) {
        const Cell beside = state.maze().next(cell, side);
        if (is_blocked(state, beside)) return false;
        return count_open_sides(state, beside) - int{!is_blocked(state, cell)} < 2;
    });
}

}  // namespace

bool is_near_a_head(std::span<const Snake> snakes, const Maze& maze, Cell cell) {
    return std::ranges::any_of(snakes, [&](const Snake& snake) {
        return snake.alive() && is_within(maze, snake.head, cell, near_steps);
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

bool is_blocked(const GameState& state, Cell cell) {
    const Board& board = state.board;
    return here_or_opposite(state, cell, [&](Cell one) {
        if (!board.is_food_cell(one) || board.content(one) == Content::obstacle) return true;
        return board.content(one) == Content::item && board.item_at(one).shields != 0;
    });
}

int count_open_sides(const GameState& state, Cell cell) {
    return static_cast<int>(std::ranges::count_if(all_directions, [&](Direction side) {
        return !is_blocked(state, state.maze().next(cell, side));
    }));
}

bool is_vacant(const GameState& state, Cell cell) {
    return !here_or_opposite(state, cell, [&](Cell one) {
        return !state.board.is_free(one) || state.board.floor_item_at(one) != nullptr;
    });
}

bool can_block(const GameState& state, Cell cell, const Item* statue) {
    const Board& board = state.board;
    const Maze& maze = state.maze();
    const auto must_keep_clear_of = [&](Cell other) {
        const Tile tile = maze.tile(other);
        if (tile.is_portal() || tile.is_exit()) return true;
        if (tile.is_floor() && !board.is_food_cell(other)) return true;
        if (const Item* painted = board.floor_item_at(other);
            painted != nullptr && painted->kind == ItemKind::mark)
            return true;
        if (statue == nullptr)
            return board.content(other) == Content::snake || board.has_item(other);
        const Item& item = board.item_at(other);
        return board.has_item(other) && (item.kind != statue->kind || item.life != statue->life);
    };
    const Ring ring = ring_round(maze, cell);
    const auto is_crowded = [&](Cell other) {
        if (state.has(TwistId::mirror) && are_touching(maze, other, maze.opposite(cell)))
            return true;
        return here_or_opposite(state, other, must_keep_clear_of);
    };
    return !maze.tile(cell).is_exit() && std::ranges::none_of(ring, is_crowded) &&
           has_way_round(state, ring) && !would_make_dead_end(state, cell) &&
           !is_near_a_head(state.snakes(), maze, cell);
}

}  // namespace serpiente
