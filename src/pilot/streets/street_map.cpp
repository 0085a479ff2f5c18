#include "pilot/streets/street_map.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

namespace serpiente::streets {
namespace {

/// Where the streets lead from a cell: along its row, and along its column.
std::array<std::optional<Point>, 2> exits_from(Point size, Point p) {
    const Point even = StreetMap::even_size(size);
    const bool is_odd_column = p.x % 2 != 0;
    const bool is_odd_row = p.y % 2 != 0;
    const Point by_row = p + Point{is_odd_row ? -1 : 1, 0};
    const Point by_column = p + Point{0, is_odd_column ? 1 : -1};

    // Within a bulge.
    if (p.y == even.y && is_odd_column) return {p + Point{-1, 0}, {}};
    if (p.x == even.x && !is_odd_row) return {std::nullopt, p + Point{0, 1}};

    // Into one, and out of it.
    if (p.y == even.y || by_column.y == even.y) {
        if (size.y != even.y) return {std::nullopt, by_column};
    }
    if (p.x == even.x || by_row.x == even.x) {
        if (size.x != even.x) return {by_row, {}};
    }

    const auto if_inside = [&](Point exit) {
        return Region{{}, even}.contains(exit) ? std::optional(exit) : std::nullopt;
    };
    return {if_inside(by_row), if_inside(by_column)};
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
    const auto place_of = [&](std::optional<Point> p) { return p ? place(*p) : nowhere; };

    for (int y = -1; y <= size.y; ++y) {
        for (int x = -1; x <= size.x; ++x) {
            const Point p{x, y};
            const Place here = place(p);
            points_[here] = p;
            if (!is_floor(here)) continue;

            const auto [by_row, by_column] = exits_from(size, p);
            exits_[here] = {place_of(by_row), place_of(by_column)};

            // A bulge counts as part of the block that it hangs from.
            const Point clockwise{std::min(x, even.x - 1) / 2 * 2, std::min(y, even.y - 1) / 2 * 2};
            const Point anticlockwise{(x + 1) / 2 * 2 - 1, (y + 1) / 2 * 2 - 1};
            blocks_[here] = {place(clockwise),
                             inside_border.contains(p) ? place(anticlockwise) : nowhere};
        }
    }
    if (is_small()) find_wrong_ways();
}

void StreetMap::find_wrong_ways() {
    // A street that turns the same way four times has gone round a block.
    wrong_ways_.resize(places());
    for (Place place = 0; place < places(); ++place) {
        for (const std::size_t axis : {0U, 1U}) {
            const Place before = exits(exits(exits(place)[1 - axis])[axis])[1 - axis];
            if (before != nowhere && exits(before)[axis] == place)
                wrong_ways_[place][axis] = before;
        }
    }
}

}  // namespace serpiente::streets
