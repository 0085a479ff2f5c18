#pragma once

#include "draw/smooth/terrain.hpp"

namespace serpiente {

/// A theme's style in a landscape, by day or by night as the theme is. The style of high contrast
/// is the same in all of them.
SmoothStyle style_in(Landscape landscape, const SmoothStyle& theme);

/// Paints a maze's floor and walls.
void paint_terrain(Canvas canvas, const TileGrid& maze, const Grid& grid, const SmoothStyle& style);

/// One cell of wall by itself.
void paint_wall_icon(Canvas canvas, Rect area, const SmoothStyle& style);

}  // namespace serpiente
