#include "core/twists/common/placing.hpp"

#include <algorithm>

namespace serpiente {
namespace {

/// With a mirror image, whatever is in one cell is also in the way at the opposite one.
bool here_or_opposite(const GameState& state, Cell cell, auto holds) {
    return holds(cell) || (state.has(TwistId::mirror) && holds(state.maze().opposite(cell)));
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
