#pragma once

#include "app/ui/xray.hpp"
#include "draw/paint/canvas.hpp"

// The cards beside an X-rayed board. Each fills `area`, and paints nothing if that is empty.

namespace serpiente {

void paint_xray_card(Canvas canvas, Rect area, const XrayCard& card);

/// Says what the marks on the board mean.
void paint_xray_legend(Canvas canvas, Rect area);

}  // namespace serpiente
