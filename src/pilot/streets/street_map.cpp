#include "pilot/streets/street_map.hpp"

#include <cassert>

namespace serpiente::streets {
namespace {

/// The point of `nowhere`.
constexpr Point none{-1, -1};

Point if_floor(Point size, Point p) { return StreetMap::is_floor(size, p) ? p : none; }

/// The step across a bulge is the only one that runs against its row or column.
Point across_bulge_from(Point size, Point p) {
    const Point even = StreetMap::even_size(size);
    if (p.y == even.y && p.x % 2 != 0) return if_floor(size, p + Point{-1, 0});
    if (p.x == even.x && p.y % 2 == 0) return if_floor(size, p + Point{0, 1});
    return none;
}

/// Where the streets lead from a cell: along its row, and along its column.
std::array<Point, 2> exits_from(Point size, Point p) {
    if (const Point across = across_bulge_from(size, p); across != none) {
        return across.y == p.y ? std::array{across, none} : std::array{none, across};
    }
    return {if_floor(size, p + Point{p.y % 2 != 0 ? -1 : 1, 0}),
            if_floor(size, p + Point{0, p.x % 2 != 0 ? 1 : -1})};
}

}  // namespace

bool StreetMap::leads(Point size, Point from, Point to) {
    const auto [by_row, by_column] = exits_from(size, from);
    return by_row == to || by_column == to;
}

StreetMap::StreetMap(Point size)
    : size_(size),
      stride_(static_cast<Place>(size.x + 2)),
      points_(place(size) + 1),
      exits_(places()),
      blocks_(places()) {
    assert(size.x >= 2 && size.y >= 2);
    const Point even = even_size(size);
    const Region inside_border{{1, 1}, even - Point{2, 2}};

    for (int y = -1; y <= size.y; ++y) {
        for (int x = -1; x <= size.x; ++x) {
            const Point p{x, y};
            const Place here = place(p);
            points_[here] = p;
            if (!is_floor(here)) continue;

            const auto [by_row, by_column] = exits_from(size, p);
            exits_[here] = {place(by_row), place(by_column)};

            // A bulge is half of a clockwise block.
            const Point clockwise{x / 2 * 2, y / 2 * 2};
            const Point anticlockwise{(x + 1) / 2 * 2 - 1, (y + 1) / 2 * 2 - 1};
            blocks_[here] = {place(clockwise),
                             inside_border.contains(p) ? place(anticlockwise) : nowhere};
        }
    }
    if (is_small()) find_wrong_ways();
}

Place StreetMap::across_bulge(Place place) const {
    return is_floor(place) ? this->place(across_bulge_from(size_, point(place))) : nowhere;
}

void StreetMap::find_wrong_ways() {
    // A street that turns the same way four times has gone round a block.
    wrong_ways_.resize(places());
    for (Place place = 0; place < places(); ++place) {
        for (const std::size_t axis : {0U, 1U}) {
            const Place before = exits(exits(exits(place)[1 - axis])[axis])[1 - axis];

            // The way to the spare cell must stay open, so its block has no wrong ways.
            const bool is_by_spare = spare() != nowhere &&
                                     blocks(before)[0] == blocks(spare())[0] &&
                                     blocks(place)[0] == blocks(before)[0];
            if (before != nowhere && exits(before)[axis] == place && !is_by_spare)
                wrong_ways_[place][axis] = before;
        }
    }
}

}  // namespace serpiente::streets
