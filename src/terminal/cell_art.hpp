#pragma once

#include "terminal/board_cells.hpp"
#include "terminal/surface.hpp"

// How one cell of a board is drawn, at each scale.

namespace serpiente::terminal {

using GlyphPair = std::array<Glyph, 2>;

inline GlyphPair glyph_pair(std::u32string_view characters, Ink ink) {
    assert(characters.size() == 2);
    return {{{characters[0], ink}, {characters[1], ink}}};
}

/// A cell as two characters, side by side.
GlyphPair cell_glyphs(const Surface& surface, const CellView& view, Color lawn);

/// A cell as a single dot.
Color only_dot(const Surface& surface, const CellView& view);

/// One dot of a cell whose dots run from 0 to `last` each way; `same_color` where the lawn shows.
Color cell_dot(const Palette& c, const CellView& view, Point p, int last);

/// Two characters that stand for a twist.
Line twist_icon(const Surface& surface, TwistId twist);

/// One cell of a snake's body, as a sample of its colour and pattern.
Line swatch(const Surface& surface, SnakeId snake);

}  // namespace serpiente::terminal
