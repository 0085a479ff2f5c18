#include "core/board.hpp"

#include <algorithm>
#include <utility>

namespace serpiente {

Board::Board(std::shared_ptr<const Maze> maze, const CellSet& food_cells)
    : maze_(std::move(maze)),
      squares_(maze_->cell_count()),
      tracks_(maze_->cell_count()),
      spot_counts_((maze_->cell_count() + block_size - 1) / block_size) {
    for (Cell cell = 0; cell < maze_->cell_count(); ++cell) {
        set_content(cell, maze_->tile(cell).is_floor() ? Content::empty : Content::wall);
        squares_[cell].is_food_cell = food_cells[cell];
        uncovered_ += Cell{food_cells[cell]};
    }
}

void Board::put_item(Cell spot, int side, Content item) {
    fill(spot, side, item);
    under_items_ += static_cast<Cell>(side * side);
}

void Board::take_item(Cell spot, int side) {
    fill(spot, side, Content::empty);
    under_items_ -= static_cast<Cell>(side * side);
}

std::optional<Cell> Board::pick_spot(int side, Chance chance) {
    const Cell free_cells = uncovered_ - under_items_;
    if (free_cells == 0) return std::nullopt;
    // Where there was no room last time there is seldom any now, and counting beats trying.
    if (had_no_spot_ && count_spots(side) == 0) return std::nullopt;
    had_no_spot_ = false;

    for (std::uint32_t attempt = 0; attempt < tries; ++attempt) {
        const Cell cell = chance.below(maze_->cell_count(), attempt);
        if (is_free(cell) && is_free_spot(maze_->point(cell), side)) return cell;
    }

    const std::uint32_t spots = count_spots(side);
    had_no_spot_ = spots == 0;
    if (spots == 0) return std::nullopt;
    return nth_free_spot(chance.below(spots, tries), side);
}

bool Board::has_spot_over(Cell cell, int side) const {
    const Point p = maze_->point(cell);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (is_free_spot(p - Point{x, y}, side)) return true;
        }
    }
    return false;
}

bool Board::is_free(Cell cell) const {
    return squares_[cell].content == Content::empty && squares_[cell].is_food_cell;
}

bool Board::is_free_spot(Point corner, int side) const {
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Point p = corner + Point{x, y};
            if (!maze_->contains(p) || !is_free(maze_->cell(p))) return false;
        }
    }
    return true;
}

/// Only the blocks that have changed are counted anew.
std::uint32_t Board::count_spots(int side) {
    std::uint32_t spots = 0;
    for (Cell block = 0; block < spot_counts_.size(); ++block) {
        if (changed_[block] || changed_[block + 1]) spot_counts_[block] = count_block(block);
        changed_[block] = false;
        spots += spot_counts_[block].at(static_cast<std::size_t>(side - 1));
    }
    return spots;
}

Board::SpotCounts Board::count_block(Cell block) const {
    SpotCounts counts{};
    const Cell end = std::min((block + 1) * block_size, maze_->cell_count());
    for (Cell cell = block * block_size; cell < end; ++cell) {
        if (!is_free(cell)) continue;
        for (int side = 1; std::uint32_t& count : counts) {
            if (is_free_spot(maze_->point(cell), side++)) ++count;
        }
    }
    return counts;
}

/// Counts from 0, in reading order. The counts must be up to date, and add up to more than `n`.
Cell Board::nth_free_spot(std::uint32_t n, int side) const {
    Cell cell = 0;
    for (const SpotCounts& counts : spot_counts_) {
        const std::uint32_t count = counts.at(static_cast<std::size_t>(side - 1));
        if (n < count) break;
        n -= count;
        cell += block_size;
    }
    for (;; ++cell) {
        if (is_free(cell) && is_free_spot(maze_->point(cell), side) && n-- == 0) return cell;
    }
}

void Board::fill(Cell spot, int side, Content content) {
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) set_content(spot + maze_->cell({x, y}), content);
    }
}

}  // namespace serpiente
