#pragma once

#include <optional>

#include "core/twists/common/distances.hpp"

// Where twists may put things, so that no death is the game's fault.

namespace serpiente {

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

}  // namespace serpiente
