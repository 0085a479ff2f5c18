#pragma once

#include "terminal/cell_art.hpp"

// How a cell that holds an item is drawn, at each scale.

namespace serpiente::terminal {

/// The item's main colour. The two of a pair, such as a key and its lock, share one.
Color item_color(const Palette& c, const CellView& view);

/// As a single dot, it matters more what an item is than which pair it belongs to.
Color item_only_dot(const Palette& c, const CellView& view);

GlyphPair item_glyphs(const Surface& surface, const CellView& view, Color lawn);

/// One dot of a cell whose dots run from 0 to `last` each way; `same_color` where the lawn shows.
Color item_dot(const Palette& c, const CellView& view, Point p, int last);

/// An extra counts down from 8 to 1.
constexpr unsigned countdown(const Item& extra) { return (extra.life + 7U) / 8; }

}  // namespace serpiente::terminal
