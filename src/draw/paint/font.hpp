#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "draw/paint/canvas.hpp"

// Text in the game's one font. A size is the height of an em, in pixels.

namespace serpiente {

enum class Align : std::uint8_t { left, centre, right };

float text_width(std::string_view text, float size);

/// Writes one line, centred on `box` from top to bottom. Text that is too wide is made a little
/// smaller and then, if need be, cut short with an ellipsis.
void draw_text(Canvas canvas, std::string_view text, Rect box, float size, Color color,
               Align align = Align::left);

/// Breaks text into lines at its newlines, and at spaces so that none is wider than `width`.
std::vector<std::string> wrap_text(std::string_view text, float size, int width);

}  // namespace serpiente
