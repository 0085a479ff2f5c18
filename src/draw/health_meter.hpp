#pragma once

#include "app/ui/hud.hpp"
#include "draw/paint/canvas.hpp"
#include "draw/palette.hpp"

namespace serpiente {

/// Fills `area` with a heart, a bar and a number. Low health turns it light and dark the other way
/// round, which shows without colour.
void paint_health_meter(Canvas canvas, Rect area, const Health& health, const Palette& palette);

}  // namespace serpiente
