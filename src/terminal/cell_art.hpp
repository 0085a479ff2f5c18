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

inline char32_t hazard_sign(Abilities can) { return can.unicode ? U'╱' : U'^'; }

/// A cell as two characters, side by side.
GlyphPair cell_glyphs(const Surface& surface, const CellView& view, Color lawn);

/// A dot has no shape, so this makes the floor, walls, food and first snake differ in brightness.
Palette for_single_dots(Palette palette);

/// A cell as a single dot. An `outline` is for a terminal that cannot colour dots, and has no
/// floor.
Color only_dot(const Palette& c, const CellView& view, bool outline);

/// One dot of a cell whose dots run from 0 to `last` each way; `same_color` where the lawn shows.
Color cell_dot(const Palette& c, const CellView& view, Point p, int last);

/// Two characters that stand for a twist.
Line twist_icon(const Surface& surface, TwistId twist);

/// One cell of a snake's body, as a sample of its colour and pattern.
Line swatch(const Surface& surface, SnakeId snake);

/// The first snake in a style that it may not have now: two characters for each cell, and one of
/// floor at each end.
Line style_swatch(const Surface& surface, SnakeStyle style, int cells = 5);

/// The two characters of a fruit, on its floor.
Line fruit_swatch(const Surface& surface, Fruit fruit);

}  // namespace serpiente::terminal
