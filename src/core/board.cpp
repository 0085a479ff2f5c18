#include "core/board.hpp"

#include <utility>

namespace serpiente {

Board::Board(std::shared_ptr<const Maze> maze, const CellSet& food_cells)
    : maze_(std::move(maze)), squares_(maze_->cell_count()), tracks_(maze_->cell_count()) {
    for (Cell cell = 0; cell < maze_->cell_count(); ++cell) {
        squares_[cell].content = maze_->tile(cell).is_floor() ? Content::empty : Content::wall;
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

std::optional<Cell> Board::pick_spot(int side, Chance chance) const {
    const Cell free_cells = uncovered_ - under_items_;
    if (free_cells == 0) return std::nullopt;

    for (std::uint32_t attempt = 0; attempt < tries; ++attempt) {
        const Cell cell = chance.below(maze_->cell_count(), attempt);
        if (is_free(cell) && is_free_spot(maze_->point(cell), side)) return cell;
    }

    std::vector<Cell> spots;
    for (auto spot = next_free_spot(0, side); spot; spot = next_free_spot(*spot + 1, side)) {
        spots.push_back(*spot);
    }
    if (spots.empty()) return std::nullopt;
    return spots[chance.below(static_cast<std::uint32_t>(spots.size()), tries)];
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

std::optional<Cell> Board::next_free_spot(Cell from, int side) const {
    for (Cell cell = from; cell < squares_.size(); ++cell) {
        if (is_free(cell) && is_free_spot(maze_->point(cell), side)) return cell;
    }
    return std::nullopt;
}

void Board::fill(Cell spot, int side, Content content) {
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) squares_[spot + maze_->cell({x, y})].content = content;
    }
}

}  // namespace serpiente
