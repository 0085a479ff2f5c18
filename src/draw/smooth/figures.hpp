#pragma once

#include <string_view>

#include "draw/paint/canvas.hpp"

namespace serpiente {

/// Writes a figure of the score panel in the middle of a box, no larger than `size`. A time with
/// fractions of a second changes on every frame, so each of its digits gets the same width.
void draw_figure(Canvas canvas, std::string_view text, Rect box, float size, Color color);

}  // namespace serpiente
