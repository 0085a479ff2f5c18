#include "pilot/streets/street_map.hpp"

namespace serpiente::streets {

StreetMap::StreetMap(Point size) : size_(size), stride_(static_cast<Place>(size.x + 2)) {
    const Place count = place(size) + 1;
    points_.reserve(count);
    exits_.reserve(count);
    for (int y = -1; y <= size.y; ++y) {
        for (int x = -1; x <= size.x; ++x) {
            const Point here{x, y};
            const auto [by_row, by_column] = ways_from(here);
            points_.push_back(here);
            exits_.push_back({place(here + by_row), place(here + by_column)});
        }
    }
}

}  // namespace serpiente::streets
