#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "core/direction.hpp"

namespace serpiente::streets {

/// A cell's number on a StreetMap, which is not its number in the maze.
using Place = std::uint32_t;

struct Step {
    Place from = 0;
    Place to = 0;
};

/// The fewest steps from one point to another, with nothing in the way.
inline int steps_between(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// An empty field on which every row and column is a one-way street.
///
///        ^ v ^ v
///     >  . . . .     Even rows run right and odd rows left. Even columns run up and odd
///     <  . . a P     columns down. So the border is a clockwise loop.
///     >  . . Q b
///     <  . . . .     P and Q are partners: both lead to a and b, and nothing else does.
///
/// That needs even sides. An odd side has one row or column more, whose cells go in twos into the
/// border's loop, as a *bulge*:
///
///     >  . . . .     From d the head may go to e at once, or through f and g. So d and g are
///     <  . . e d     partners, and a bulge that is skipped is a loop of two cells.
///     >  . . g f
///
/// Two odd sides leave the bottom right corner over. For a head that takes both bulges beside it,
/// that *spare cell* has the same way in and the same way out as its diagonal neighbour, so the two
/// are one place.
///
/// A ring of places that are not floor surrounds the field, so all floor has four neighbours.
class StreetMap {
public:
    /// A corner of the ring. It stands for an exit or a partner that a place does not have.
    static constexpr Place nowhere = 0;

    explicit StreetMap(Point size);

    /// Whether the streets of a field of this size lead from a point to its neighbour.
    static bool leads(Point size, Point from, Point to);

    /// The size without the bulges.
    static constexpr Point even_size(Point size) { return {size.x / 2 * 2, size.y / 2 * 2}; }

    /// Whether a point has a place that the head can enter. The spare cell has none of its own.
    static bool is_floor(Point size, Point p) {
        return Region{{}, size}.contains(p) && p != even_size(size);
    }

    /// The point itself or, for the spare cell, the one whose place it shares.
    static constexpr Point without_spare(Point size, Point p) {
        return p == even_size(size) ? p - Point{1, 1} : p;
    }

    [[nodiscard]] Point size() const { return size_; }

    /// How many places are floor.
    [[nodiscard]] std::uint32_t area() const {
        return static_cast<std::uint32_t>(size_.x * size_.y / 2 * 2);
    }

    /// Whether a plan has time for more than a few passes over the field.
    static constexpr bool is_small(Point size) { return size.x * size.y <= 10'000; }
    [[nodiscard]] bool is_small() const { return is_small(size_); }

    /// How many places there are, with the ring.
    [[nodiscard]] Place places() const { return static_cast<Place>(points_.size()); }
    [[nodiscard]] Place place(Point p) const {
        return static_cast<Place>(p.y + 1) * stride_ + static_cast<Place>(p.x + 1);
    }
    [[nodiscard]] Point point(Place place) const { return points_[place]; }
    [[nodiscard]] bool is_floor(Place place) const { return is_floor(size_, point(place)); }

    /// The place that stands for the spare cell as well as for its own, or `nowhere`.
    [[nodiscard]] Place spare() const {
        return size_.x * size_.y % 2 != 0 ? place(size_ - Point{2, 2}) : nowhere;
    }

    /// The steps into the bulge before the spare cell, and into the one after it.
    [[nodiscard]] std::array<Step, 2> steps_round_spare() const {
        const Place above = spare() - stride_;
        return {Step{above, above + 1}, Step{spare(), spare() + stride_}};
    }

    /// The next place along the row, and along the column. On the border, one may be `nowhere`.
    [[nodiscard]] const std::array<Place, 2>& exits(Place place) const { return exits_[place]; }

    /// The diagonal neighbour that has the same two exits. Nothing else leads into them, and that
    /// is why a snake on the streets cannot be trapped: its body passes the head's partner at most
    /// once, so it blocks at most one exit, unless the other holds the tail, which is leaving.
    [[nodiscard]] Place partner(Place place) const {
        const auto [by_row, by_column] = exits(place);
        return by_row == nowhere || by_column == nowhere ? nowhere : by_row + by_column - place;
    }

    [[nodiscard]] bool is_street(Step step) const {
        return exits(step.from)[0] == step.to || exits(step.from)[1] == step.to;
    }

    /// The second place of the bulge that begins with this one, or `nowhere`.
    [[nodiscard]] Place across_bulge(Place place) const;

    /// The neighbours that a *wrong-way* step may lead to, or `nowhere`: those from which a street
    /// comes here along the side of a block. A field that is not small has none.
    [[nodiscard]] std::array<Place, 2> wrong_ways(Place place) const {
        return is_small() ? wrong_ways_[place] : std::array{nowhere, nowhere};
    }

    /// The *mirror* of a wrong-way step: the one along the other side of its block. Together they
    /// leave as many ways out of every place as into it. Other steps have one from `nowhere`.
    [[nodiscard]] Step mirror(Step step) const {
        const auto [by_row, by_column] = wrong_ways(step.from);
        if (step.to != by_row && step.to != by_column) return {};
        const Place across = exits(step.from)[step.to == by_row ? 1 : 0];
        return {across + step.to - step.from, across};
    }

    /// The two *blocks* that a place is in, each named by its top left place. A block is a square
    /// of 2×2 cells round which the streets run: the first clockwise, and the second the other way.
    /// For its second, the whole border counts as one block, named `nowhere`. So of a place's two
    /// exits, each stays in one of its blocks and leaves the other.
    [[nodiscard]] const std::array<Place, 2>& blocks(Place place) const { return blocks_[place]; }

    [[nodiscard]] bool is_on_border(Place place) const { return blocks(place)[1] == nowhere; }

    /// The block that a step goes into.
    [[nodiscard]] Place block_entered(Place from, Place exit) const {
        return blocks(exit)[blocks(exit)[0] == blocks(from)[0] ? 1 : 0];
    }

    /// The places of any block but the border.
    [[nodiscard]] std::array<Place, 4> places_of(Place block) const {
        return {block, block + 1, block + stride_, block + stride_ + 1};
    }

    [[nodiscard]] std::array<Place, 4> neighbours(Place place) const {
        return {place - stride_, place - 1, place + 1, place + stride_};
    }

    [[nodiscard]] std::array<Place, 4> diagonals(Place place) const {
        return {place - stride_ - 1, place - stride_ + 1, place + stride_ - 1, place + stride_ + 1};
    }

private:
    void find_wrong_ways();

    Point size_;
    Place stride_;
    std::vector<Point> points_;
    std::vector<std::array<Place, 2>> exits_;
    std::vector<std::array<Place, 2>> blocks_;
    std::vector<std::array<Place, 2>> wrong_ways_;
};

}  // namespace serpiente::streets
