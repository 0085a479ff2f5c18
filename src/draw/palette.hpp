#pragma once

#include "draw/paint/color.hpp"

namespace serpiente {

/// The colours and corners of menus and of everything else around the board.
struct Palette {
    Color background;
    Color pattern;  ///< Of the faint scales on the background.
    Color surface;  ///< Of buttons and rows.
    Color card;     ///< Of what floats over the board.
    Color shade;    ///< Of the edge under a raised thing.
    Color text;
    Color muted;
    Color accent;
    Color on_accent;
    float roundness = 1;    ///< 0 gives square corners.
    bool outlined = false;  ///< Whether surfaces have a border in the text's colour.
};

}  // namespace serpiente
