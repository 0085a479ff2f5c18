#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/maze.hpp"

namespace serpiente {

/// A maze with a margin all round, so that a view of it never runs off the edge. The margin shows
/// the opposite side if the maze wraps, and otherwise its outer wall. A slot is the number of a
/// place on this larger grid, in reading order.
class PaddedMaze {
public:
    using Slot = std::uint32_t;

    static constexpr Slot margin = 5;

    explicit PaddedMaze(const Maze& maze);

    [[nodiscard]] Slot width() const { return width_; }

    /// The cell that each slot shows.
    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }

    /// The slot inside the margin that shows a cell.
    [[nodiscard]] Slot slot_of(Cell cell) const { return slots_[cell]; }

    /// The top left slot of the square that reaches as far as the margin on each side of a cell.
    [[nodiscard]] Slot view_corner(Cell cell) const {
        return slot_of(cell) - margin * (width_ + 1);
    }

    [[nodiscard]] bool has_repeats() const { return !repeats_.empty(); }

    /// The slots of the margin that show a cell again, if the maze wraps.
    [[nodiscard]] std::span<const Slot> repeats_of(Cell cell) const { return repeats_[cell]; }

private:
    Slot width_;
    std::vector<Cell> cells_;
    std::vector<Slot> slots_;
    std::vector<std::vector<Slot>> repeats_;
};

}  // namespace serpiente
