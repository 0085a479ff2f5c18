#pragma once

#include "app/ui/picture.hpp"
#include "draw/paint/pen.hpp"
#include "draw/palette.hpp"

// The menus' own pictures. Each is centred on the pen's origin.

namespace serpiente {

/// A sign in one colour, one unit across.
void paint_sign(const Pen& pen, MenuPicture picture, Color ink);

/// The picture on one of the title's tiles, which fills `area`. The daily challenge's shows `day`.
void paint_illustration(Canvas canvas, Rect area, MenuPicture picture, const Palette& palette,
                        int day);

}  // namespace serpiente
