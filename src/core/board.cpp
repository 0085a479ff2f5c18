#include "core/board.hpp"

#include <algorithm>
#include <utility>

namespace serpiente {

Board::Board(std::shared_ptr<const Maze> maze, const CellSet& food_cells, bool for_twists)
    : maze_(std::move(maze)),
      cells_(maze_->cell_count()),
      tracks_(maze_->cell_count()),
      next_in_body_(for_twists ? maze_->cell_count() : 0),
      items_(maze_->cell_count()),
      spots_in_block_(maze_->cell_count() / block_size + 1),
      changed_cells_(maze_->cell_count()),
      floor_items_(static_cast<Cell>(next_in_body_.size())),
      has_floor_item_(next_in_body_.size()) {
    for (Cell cell = 0; cell < maze_->cell_count(); ++cell) {
        set_content(cell, maze_->tile(cell).is_floor() ? Content::empty : Content::wall);
        cells_[cell].is_food_cell = food_cells[cell];
        uncovered_cells_ += int{food_cells[cell]};
    }
}

void Board::put_item(const Item& item) {
    if (is_on_floor(item.kind)) {
        assert(!has_floor_item_[item.cell]);
        has_floor_item_[item.cell] = true;
        return floor_items_.add(item);
    }
    assert(is_free_spot(maze_->point(item.cell), item.side));
    items_.add(item);
    for_each_cell(item, [&](Cell cell) {
        set_content(cell, is_obstacle(item.kind) ? Content::obstacle : Content::item);
        items_.cover(cell, item);
        is_obstacle(item.kind) ? --uncovered_cells_ : ++item_cells_;
    });
}

void Board::take_item(const Item& item) {
    if (is_on_floor(item.kind)) {
        has_floor_item_[item.cell] = false;
        return floor_items_.remove(item);
    }
    assert(has_item(item.cell));
    items_.remove(item);
    for_each_cell(item, [&](Cell cell) {
        set_content(cell, Content::empty);
        is_obstacle(item.kind) ? ++uncovered_cells_ : --item_cells_;
    });
}

void Board::move_item(Cell from, const Item& item) {
    assert(content(from) == Content::item && item.side == 1 && is_free(item.cell));
    items_.replace(from, item);
    set_content(from, Content::empty);
    set_content(item.cell, Content::item);
}

std::optional<Cell> Board::pick_spot(int side, ItemRandom random) {
    assert(side >= 1 && side <= max_food_size);
    if (uncovered_cells_ == item_cells_) return std::nullopt;
    // A board that had no room last time seldom has any, and then counting is quicker than trying.
    if (last_search_failed_) {
        update_spot_counts();
        if (spot_count(side) == 0) return std::nullopt;
    }
    last_search_failed_ = false;

    for (std::uint32_t attempt = 0; attempt < random_tries; ++attempt) {
        const Cell cell = random.below(maze_->cell_count(), attempt);
        if (is_free(cell) && is_free_spot(maze_->point(cell), side)) return cell;
    }

    update_spot_counts();
    const auto spots = static_cast<std::uint32_t>(spot_count(side));
    last_search_failed_ = spots == 0;
    if (spots == 0) return std::nullopt;
    return nth_free_spot(static_cast<int>(random.below(spots, random_tries)), side);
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

bool Board::is_free_spot(Point corner, int side) const {
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Point p = corner + Point{x, y};
            if (!maze_->contains(p) || !is_free(maze_->cell(p))) return false;
        }
    }
    return true;
}

/// Only the spots that include a changed cell are looked at again.
void Board::update_spot_counts() {
    while (changed_count_ > 0) {
        const Cell cell = changed_cells_[--changed_count_];
        cells_[cell].changed = false;
        const bool was_free = cells_[cell].counted_side > 0;
        if (!was_free && !is_free(cell)) continue;  // It was in no free spot, and still is in none.
        const Point p = maze_->point(cell);
        for (int y = std::max(p.y - max_food_size + 1, 0); y <= p.y; ++y) {
            for (int x = std::max(p.x - max_food_size + 1, 0); x <= p.x; ++x)
                recount_corner({x, y});
        }
    }
}

int Board::spot_count(int side) const {
    return total_spots_.at(static_cast<std::size_t>(side - 1));
}

void Board::recount_corner(Point corner) {
    const Cell cell = maze_->cell(corner);
    if (cells_[cell].changed) return;  // It is still in the list, and will be counted in its turn.
    std::uint8_t side = 0;
    while (side < max_food_size && is_free_spot(corner, side + 1)) ++side;
    const std::uint8_t old_side = std::exchange(cells_[cell].counted_side, side);
    for (std::size_t i = 0; i < total_spots_.size(); ++i) {
        const int change = int{i < side} - int{i < old_side};
        total_spots_[i] += change;
        spots_in_block_[cell / block_size][i] += change;
    }
}

/// Counts from 0, in reading order. The counts must be up to date, and add up to more than `n`.
Cell Board::nth_free_spot(int n, int side) const {
    Cell cell = 0;
    for (const SpotCounts& counts : spots_in_block_) {
        const int count = counts.at(static_cast<std::size_t>(side - 1));
        if (n < count) break;
        n -= count;
        cell += block_size;
    }
    for (;; ++cell) {
        if (std::cmp_greater_equal(cells_[cell].counted_side, side) && n-- == 0) return cell;
    }
}

}  // namespace serpiente
