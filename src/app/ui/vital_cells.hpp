#pragma once

#include <vector>

#include "core/game.hpp"

namespace serpiente {

/// The cells that a prompt or a result must leave in view: walls, portals, items, heads, the lanes
/// that the snakes are facing along and, before the first step, their tails. A full board is worth
/// seeing whole.
class VitalCells {
public:
    explicit VitalCells(const Game& game);

    /// How many lie in the rectangle with these two corner cells, which may be off the board.
    [[nodiscard]] int count(Point first, Point last) const;

private:
    [[nodiscard]] std::size_t index(int x, int y) const;

    Point size_;
    // A summed-area table: at each corner of a cell, how many are above it and to its left.
    std::vector<int> sums_;
};

}  // namespace serpiente
