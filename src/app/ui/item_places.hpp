#pragma once

#include <span>
#include <vector>

#include "app/ui/page.hpp"

namespace serpiente {

/// Where a front end has put one of a page's items, in any unit that is as wide as it is high.
struct ItemPlace {
    Point corner;
    Point size;
};

/// A place for each item, in the page's order. An item that is not shown has one of no size.
using ItemPlaces = std::vector<ItemPlace>;

/// The places that the page's own rows and columns would give its items.
ItemPlaces places_in_rows(const Page& page);

/// The item that an arrow leads to, going round at the edges. It is `from` if there is none.
int item_towards(std::span<const ItemPlace> places, int from, Direction direction);

}  // namespace serpiente
