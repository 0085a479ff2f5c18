#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "core/direction.hpp"

namespace serpiente::streets {

/// A cell's number on a StreetMap, which is not its number in the maze.
using Place = std::uint32_t;

/// An empty field with even sides, on which every row and column is a one-way street.
///
///        ^ v ^ v
///     >  . . . .     Even rows run right and odd rows left. Even columns run up and odd
///     <  . . a P     columns down. So the border is a clockwise loop.
///     >  . . Q b
///     <  . . . .     P and Q are partners: both lead to a and b, and nothing else does.
///
/// A ring of places that are not floor surrounds the field, so all floor has four neighbours.
class StreetMap {
public:
    explicit StreetMap(Point size) : size_(size), stride_(static_cast<Place>(size.x + 2)) {
        assert(size.x % 2 == 0 && size.y % 2 == 0);
        points_.reserve(place(size) + 1);
        exits_.reserve(place(size) + 1);
        for (int y = -1; y <= size.y; ++y) {
            for (int x = -1; x <= size.x; ++x) {
                const Point here = points_.emplace_back(Point{x, y});
                const auto [by_row, by_column] = ways_from(here);
                exits_.push_back({place(here + by_row), place(here + by_column)});
            }
        }
    }

    /// The steps that the streets allow from a point: along its row, and along its column.
    static constexpr std::array<Point, 2> ways_from(Point p) {
        return {{{p.y % 2 == 0 ? 1 : -1, 0}, {0, p.x % 2 == 0 ? -1 : 1}}};
    }

    [[nodiscard]] Point size() const { return size_; }
    [[nodiscard]] std::uint32_t area() const {
        return static_cast<std::uint32_t>(size_.x * size_.y);
    }

    /// How many places there are, with the ring.
    [[nodiscard]] Place places() const { return static_cast<Place>(points_.size()); }
    [[nodiscard]] Place place(Point p) const {
        return static_cast<Place>(p.y + 1) * stride_ + static_cast<Place>(p.x + 1);
    }
    [[nodiscard]] Point point(Place place) const { return points_[place]; }
    [[nodiscard]] bool is_floor(Place place) const {
        const Point p = point(place);
        return p.x >= 0 && p.y >= 0 && p.x < size_.x && p.y < size_.y;
    }

    /// The next place along the row, and along the column. On the border, one is not floor.
    [[nodiscard]] const std::array<Place, 2>& exits(Place place) const { return exits_[place]; }

    /// The diagonal neighbour that has the same two exits. Nothing else leads into them, and that
    /// is why a snake on the streets cannot be trapped: its body passes the head's partner at most
    /// once, so it blocks at most one exit, unless the other holds the tail, which is leaving.
    [[nodiscard]] Place partner(Place place) const {
        return exits(place)[0] + exits(place)[1] - place;
    }

    [[nodiscard]] std::array<Place, 4> neighbours(Place place) const {
        return {place - stride_, place - 1, place + 1, place + stride_};
    }

private:
    Point size_;
    Place stride_;
    std::vector<Point> points_;
    std::vector<std::array<Place, 2>> exits_;
};

}  // namespace serpiente::streets
