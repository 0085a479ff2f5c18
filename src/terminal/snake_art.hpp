#pragma once

#include "terminal/cell_art.hpp"

// How a cell that holds a snake is drawn, at each scale.

namespace serpiente::terminal {

GlyphPair body_glyphs(const Surface& surface, const CellView& view);
GlyphPair head_glyphs(const Surface& surface, const CellView& view);

/// A single dot has no room for a pattern, so each pattern is a rhythm of marked cells.
Color snake_only_dot(const Palette& c, const CellView& view);

/// One dot of a cell whose dots run from 0 to `last` each way; `same_color` where the lawn shows.
Color snake_dot(const Palette& c, const CellView& view, Point p, int last);

// What the glyphs and the dots share.

Skin skin_at(const Palette& palette, const CellView& view);

/// The colour of the skin's gradient at this cell.
Color body_color(const Palette& palette, const CellView& view);

/// Black or white, whichever shows on the head.
Color eye_color(const Palette& palette);

/// The colour of a head to which a twist is doing something; `same_color` for any other.
Color signal_color(const Palette& palette, const CellView& view);

/// The neck shows that a snake's points count twice.
inline bool shows_doubling(const CellView& view) {
    return view.from_head == 1 && view.condition.doubled > 0;
}

}  // namespace serpiente::terminal
