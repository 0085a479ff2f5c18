#pragma once

#include "draw/paint/image.hpp"
#include "draw/palette.hpp"

namespace serpiente {

/// The game's name, with a snake for its first letter, as large as fits.
void paint_logo(Canvas canvas, Rect area, const Palette& palette);

/// The program's icon.
Image make_icon(int size);

}  // namespace serpiente
