#pragma once

#include "draw/smooth/tube.hpp"

namespace serpiente {

/// Paints the logo's S-shaped snake, `height` pixels tall. The style's `unit` is ignored.
void paint_logo_snake(Canvas canvas, Vec centre, float height, TubeStyle style);

}  // namespace serpiente
