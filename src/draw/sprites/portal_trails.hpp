#pragma once

#include <vector>

#include "core/tile_grid.hpp"
#include "draw/grid.hpp"
#include "draw/paint/canvas.hpp"

namespace serpiente {

/// A few dots on the floor that run from a portal towards where it leads. An exit has none, and so
/// a one-way pair has them at its entrance only.
struct PortalTrail {
    int letter = 0;
    Vec start;  ///< On the portal's edge, in cells.
    Vec way;    ///< One cell long.
};

std::vector<PortalTrail> portal_trails(const TileGrid& maze);

void paint_trail(Canvas canvas, const Grid& grid, const PortalTrail& trail, Color color);

}  // namespace serpiente
