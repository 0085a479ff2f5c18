#include "app/ui/item_places.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace serpiente {
namespace {

/// A stretch of one axis.
struct Extent {
    int start = 0;
    int end = 0;

    [[nodiscard]] int length() const { return end - start; }
    [[nodiscard]] int middle() const { return (start + end) / 2; }

    /// Neighbours may overlap a little, so each only has to be past the other's middle.
    [[nodiscard]] bool is_after(Extent other) const {
        return start >= other.middle() && middle() >= other.end;
    }
};

/// A place's extent along an axis that points this way.
Extent extent_along(ItemPlace place, Point way) {
    const auto along = [way](Point p) { return p.x * way.x + p.y * way.y; };
    const int first = along(place.corner);
    const int last = along(place.corner + place.size);
    return {std::min(first, last), std::max(first, last)};
}

/// Whether the move goes round the edge, how far it is, and how poorly the two places line up.
using MoveCost = std::tuple<bool, int, int>;

/// Left and right keep to a row. Up and down may also go aslant, as into a short last row.
std::optional<MoveCost> cost_of_move(ItemPlace from, ItemPlace to, Point way) {
    const Extent here = extent_along(from, way);
    const Extent there = extent_along(to, way);
    if (there.length() <= 0 || (!there.is_after(here) && !here.is_after(there)))
        return std::nullopt;

    const Extent lane = extent_along(from, {way.y, way.x});
    const Extent other = extent_along(to, {way.y, way.x});
    const int overlap = std::min(lane.end, other.end) - std::max(lane.start, other.start);
    const int quarters_shared = 4 * overlap / std::max(1, std::min(lane.length(), other.length()));
    if (way.x != 0 && quarters_shared <= 0) return std::nullopt;
    return MoveCost{here.is_after(there), there.start - here.end + std::max(0, -overlap),
                    -quarters_shared};
}

}  // namespace

ItemPlaces places_in_rows(const Page& page) {
    constexpr int side = 4;
    ItemPlaces places;
    for (int y = 0; const std::vector<int>& row : page.rows()) {
        const int width = page.items[places.size()].wide ? page.columns * side : side;
        for (const int item : row)
            places.push_back({{(item - row.front()) * side, y}, {width, side}});
        y += side;
    }
    return places;
}

int item_towards(std::span<const ItemPlace> places, int from, Direction direction) {
    if (from >= std::ssize(places)) return from;
    const ItemPlace start = places[static_cast<std::size_t>(from)];
    int nearest = from;
    std::optional<MoveCost> least;
    for (int item = 0; const ItemPlace place : places) {
        const auto cost = cost_of_move(start, place, offset(direction));
        if (cost && (!least || *cost < *least)) {
            least = cost;
            nearest = item;
        }
        ++item;
    }
    return nearest;
}

}  // namespace serpiente
