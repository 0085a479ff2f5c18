#pragma once

#include "app/ui/xray.hpp"
#include "draw/paint/canvas.hpp"

namespace serpiente {

/// Paints one cell as a diagram, with as many marks as its size allows. It hides the theme's
/// picture, unless that is of an extra, a portal or a twist's item.
void paint_xray_cell(Canvas canvas, Rect area, XrayCell cell);

}  // namespace serpiente
