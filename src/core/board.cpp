#include "core/board.hpp"

#include <algorithm>
#include <utility>

namespace serpiente {

Board::Board(std::shared_ptr<const Maze> maze, const CellSet& food_cells)
    : maze_(std::move(maze)),
      cells_(maze_->cell_count()),
      tracks_(maze_->cell_count()),
      items_(maze_->cell_count()),
      spot_counts_((maze_->cell_count() + block_size - 1) / block_size) {
    for (Cell cell = 0; cell < maze_->cell_count(); ++cell) {
        set_content(cell, maze_->tile(cell).is_floor() ? Content::empty : Content::wall);
        cells_[cell].is_food_cell = food_cells[cell];
        snake_free_cells_ += int{food_cells[cell]};
    }
}

void Board::put_item(const Item& item) {
    assert(is_free_spot(maze_->point(item.cell), item.side));
    items_.add(item);
    for_each_cell(item, [&](Cell cell) {
        set_content(cell, Content::item);
        items_.cover(cell, item);
    });
    item_cells_ += item.side * item.side;
}

void Board::take_item(const Item& item) {
    assert(content(item.cell) == Content::item);
    items_.remove(item);
    for_each_cell(item, [&](Cell cell) { set_content(cell, Content::empty); });
    item_cells_ -= item.side * item.side;
}

std::optional<Cell> Board::pick_spot(int side, ItemRandom random) {
    assert(side >= 1 && side <= max_food_size);
    if (snake_free_cells_ == item_cells_) return std::nullopt;
    // A board that had no room last time seldom has any, and then counting is quicker than trying.
    if (last_search_failed_ && count_spots(side) == 0) return std::nullopt;
    last_search_failed_ = false;

    for (std::uint32_t attempt = 0; attempt < random_tries; ++attempt) {
        const Cell cell = random.below(maze_->cell_count(), attempt);
        if (is_free(cell) && is_free_spot(maze_->point(cell), side)) return cell;
    }

    const std::uint32_t spots = count_spots(side);
    last_search_failed_ = spots == 0;
    if (spots == 0) return std::nullopt;
    return nth_free_spot(random.below(spots, random_tries), side);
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
    return cells_[cell].content == Content::empty && cells_[cell].is_food_cell;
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

}  // namespace serpiente
