#pragma once

#include <span>

#include "app/ui/xray.hpp"
#include "draw/paint/canvas.hpp"

namespace serpiente {

/// Shows the X-ray's `cells` near the first snake's head, at a size that can be read. If `area` is
/// wide enough, it shows those near the tail too. No cell is smaller than `least_cell` pixels.
void paint_xray_close_up(Canvas canvas, Rect area, const Game& game,
                         std::span<const XrayCell> cells, int least_cell);

}  // namespace serpiente
