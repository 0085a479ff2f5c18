#pragma once

#include <cstdlib>
#include <vector>

#include "core/direction.hpp"

namespace serpiente {

/// Cells that share sides and not just corners, so that a wall has no gap to look through.
inline std::vector<Point> line_cells(Point from, Point to) {
    const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Point way{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    std::vector<Point> cells{from};
    for (Point done; done != span; cells.push_back(from + Point{done.x * way.x, done.y * way.y})) {
        ++((2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x ? done.x : done.y);
    }
    return cells;
}

}  // namespace serpiente
