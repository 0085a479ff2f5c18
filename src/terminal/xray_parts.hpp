#pragma once

#include "app/ui/xray.hpp"
#include "terminal/surface.hpp"

// The X-ray in characters.

namespace serpiente::terminal {

/// The width that the cards need.
inline constexpr int xray_cards_width = 27;
inline constexpr int xray_cards_height = 28;  ///< With the legend, and a gap between each two.

/// Writes the cells' numbers over a board that is drawn at scale 1, 2, 4 or 6. At 2 a snake's cell
/// has room for its code alone, and at 1 no cell has room for anything.
void draw_xray_cells(Surface& surface, Point corner, int scale, const TileGrid& tiles,
                     const Xray& xray);

/// The first snake as each section's code and way out, from tail to head. If that is wider than
/// `width`, its middle is left out.
Line xray_snake_line(const Surface& surface, const Game& game, int width);

/// Draws as many cards as fit in `area`, in as many columns as that has room for.
void draw_xray_cards(Surface& surface, Area area, const Scene& scene, const Xray& xray);

}  // namespace serpiente::terminal
