#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learn/cell_codes.hpp"
#include "learn/padded_maze.hpp"

namespace serpiente {

/// What a learner is shown.
struct Sight {
    bool whole_grid = false;  ///< If not, it sees a square round its head.
    bool details = false;     ///< If not, it sees only `CellCodes::content`.
};

/// Writes what a snake sees as planes of bytes, one for each member of CellCodes, each row by row.
/// It serves every game in one maze, and never changes.
class Observer {
public:
    static constexpr std::size_t view_side = 2 * PaddedMaze::margin + 1;

    Observer(const Maze& maze, Sight sight);

    [[nodiscard]] Sight sight() const { return sight_; }
    [[nodiscard]] std::size_t planes() const { return sight_.details ? sizeof(CellCodes) : 1; }
    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t columns() const { return columns_; }
    [[nodiscard]] std::size_t bytes() const { return planes() * rows_ * columns_; }
    [[nodiscard]] const PaddedMaze& padded() const { return padded_; }

    /// The top left slot of what is seen from a head in this cell.
    [[nodiscard]] PaddedMaze::Slot corner(Cell head) const {
        return sight_.whole_grid ? padded_.slot_of(0) : padded_.view_corner(head);
    }

    /// What each slot shows when there is no snake or item on it.
    [[nodiscard]] std::span<const CellCodes> bare_maze() const { return bare_maze_; }

    /// It reads every cell in sight. SparseObserver is quicker, for the games that it suits.
    void observe(const PlayerView& view, std::span<std::uint8_t> out) const;

private:
    Sight sight_;
    std::size_t rows_;
    std::size_t columns_;
    PaddedMaze padded_;
    std::vector<CellCodes> bare_maze_;
};

}  // namespace serpiente
