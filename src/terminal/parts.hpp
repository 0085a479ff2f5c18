#pragma once

#include "app/ui/page.hpp"
#include "terminal/surface.hpp"

// The parts of a page that every layout may use.

namespace serpiente::terminal {

/// Each hint as its keys and its label. Keys for sound and for the window are left out.
std::vector<Line> hint_lines(const Surface& surface, std::span<const Hint> hints);

/// The page's hints on one row, or its notice, if it has one, over the last rows of `area`.
void draw_footer(Surface& surface, const Page& page, Area area);

/// An icon, two columns wide.
Line icon_line(const Surface& surface, Icon icon);

/// Three stars, of which this many are filled.
Line star_line(const Surface& surface, int stars);

/// Each twist's icon and sentence, in lines of one width so that they start level.
std::vector<Line> twist_lines(const Surface& surface, TwistSet twists, int width);

/// A medal, three columns wide: its place, in its own kind of brackets.
Line medal_line(const Surface& surface, Medal medal);

/// One of the page's items, filling `area`.
void draw_item(Surface& surface, const Page& page, int index, Area area);

/// Several items side by side, filling `area`.
void draw_row(Surface& surface, const Page& page, std::span<const int> items, Area area);

/// The rows that a tile or an entry needs at this width.
int entry_height(const Surface& surface, const MenuItem& item, int width);

/// The fruit in an item's picture, or its snake with a body of so many cells.
Line picture_line(const Surface& surface, const MenuItem& item, int cells = 5);

/// Sets the surface's `column_widths`, and returns the width at which every cell would be whole.
int measure_table(Surface& surface, const Page& page);

/// The headings or a row of the page's table. Call `measure_table` first.
void draw_cells(Surface& surface, std::span<const std::string> cells, Area row, Ink ink);

/// An empty card with a frame. Returns its inside.
Area draw_card(Surface& surface, Area area);

}  // namespace serpiente::terminal
