#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/direction.hpp"

namespace serpiente {

/// A cell's number in reading order: y × width + x.
using Cell = std::uint32_t;

/// What a maze has in one cell, as the character that draws it in a file.
class Tile {
public:
    static constexpr int portal_letters = 10;
    static constexpr std::string_view start_symbols = "^>v<";  // In the order of all_directions.

    constexpr explicit Tile(char symbol) : symbol_(symbol) {}

    [[nodiscard]] constexpr char symbol() const { return symbol_; }
    [[nodiscard]] constexpr bool is_wall() const { return symbol_ == '#'; }
    [[nodiscard]] constexpr bool is_portal() const { return is_letter_from('A'); }
    [[nodiscard]] constexpr bool is_exit() const { return is_letter_from('a'); }
    [[nodiscard]] constexpr bool is_start() const { return facing() != Direction::none; }
    [[nodiscard]] constexpr bool is_floor() const {
        return symbol_ == '.' || is_start() || is_exit();
    }
    [[nodiscard]] constexpr bool is_known() const { return is_wall() || is_portal() || is_floor(); }

    /// For a portal or a one-way exit, its letter counted from 0.
    [[nodiscard]] constexpr int letter() const { return symbol_ - (is_portal() ? 'A' : 'a'); }

    /// For a start, the way that it points; otherwise `none`.
    [[nodiscard]] constexpr Direction facing() const {
        const auto place = start_symbols.find(symbol_);
        return place == std::string_view::npos ? Direction::none : all_directions.at(place);
    }

private:
    [[nodiscard]] constexpr bool is_letter_from(char first) const {
        return symbol_ >= first && symbol_ < first + portal_letters;
    }

    char symbol_;
};

/// A grid of tiles that may or may not be a maze yet: one string of symbols for each row.
class TileGrid {
public:
    explicit TileGrid(std::vector<std::string> rows)
        : rows_(std::move(rows)),
          width_(rows_.empty() ? 0 : static_cast<int>(rows_.front().size())) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] Point size() const { return {width(), height()}; }
    [[nodiscard]] Cell cell_count() const { return static_cast<Cell>(width() * height()); }
    [[nodiscard]] const std::vector<std::string>& rows() const { return rows_; }

    /// Whether the outer rows and columns are all wall.
    [[nodiscard]] bool has_outer_wall() const {
        const auto solid = [](const std::string& row) {
            return row.find_first_not_of('#') == std::string::npos;
        };
        const auto capped = [](const std::string& row) {
            return row.starts_with('#') && row.ends_with('#');
        };
        return width() > 2 && height() > 2 && solid(rows_.front()) && solid(rows_.back()) &&
               std::ranges::all_of(rows_, capped);
    }

    /// The size that players are shown: without the outer wall, if there is a whole one.
    [[nodiscard]] Point floor_size() const {
        return has_outer_wall() ? size() - Point{2, 2} : size();
    }

    /// Where that part lies.
    [[nodiscard]] Region floor_area() const {
        return {has_outer_wall() ? Point{1, 1} : Point{}, floor_size()};
    }

    /// Whether that part has nothing but floor.
    [[nodiscard]] bool is_all_floor() const {
        const auto [corner, size] = floor_area();
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                if (!tile(corner + Point{x, y}).is_floor()) return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width() && p.y < height();
    }
    [[nodiscard]] Cell cell(Point p) const { return static_cast<Cell>(p.y * width_ + p.x); }
    [[nodiscard]] Point point(Cell cell) const {
        return {static_cast<int>(cell) % width_, static_cast<int>(cell) / width_};
    }
    [[nodiscard]] Tile tile(Point p) const {
        assert(contains(p));
        return Tile(rows_[static_cast<std::size_t>(p.y)][static_cast<std::size_t>(p.x)]);
    }
    [[nodiscard]] Tile tile(Cell cell) const { return tile(point(cell)); }

    /// The place that touches `p` on that side, across an edge if need be, ignoring portals.
    [[nodiscard]] Point beside(Point p, Direction side) const {
        p = p + offset(side);
        if (p.x < 0) p.x = width() - 1;
        if (p.y < 0) p.y = height() - 1;
        if (p.x == width()) p.x = 0;
        if (p.y == height()) p.y = 0;
        return p;
    }

    [[nodiscard]] Cell beside(Cell from, Direction side) const {
        return cell(beside(point(from), side));
    }

    friend bool operator==(const TileGrid&, const TileGrid&) = default;

private:
    std::vector<std::string> rows_;
    int width_;
};

}  // namespace serpiente
