#pragma once

#include "app/ui/picture.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {

/// A button's sign in one colour. It is centred on the pen's origin, and one unit across.
void paint_sign(const Pen& pen, MenuPicture picture, Color ink);

}  // namespace serpiente
