#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/paint/canvas.hpp"

// Text in the game's one font, and in the system's for characters which that lacks. A size is the
// height of an em, in pixels.

namespace serpiente {

enum class Align : std::uint8_t { left, centre, right };

bool font_has(char32_t character);

float text_width(std::string_view text, float size);

/// Writes one line, centred on `box` from top to bottom. Text that is too wide is made a little
/// smaller and then, if need be, cut short with an ellipsis.
void draw_text(Canvas canvas, std::string_view text, Rect box, float size, Color color,
               Align align = Align::left);

/// Is told of a text, of its size once it has been made to fit, and of whether it was cut short.
using TextListener = std::function<void(std::string_view text, float size, bool cut)>;

/// Calls `paint` with a canvas that has no pixels, and reports each text that it would draw.
void list_texts(const std::function<void(Canvas)>& paint, const TextListener& listener);

/// Whether `draw_text` would show all of the text in a box of this width.
bool text_fits(std::string_view text, float size, int width);

/// Breaks text in two at the space nearest its middle, if it has one.
std::vector<std::string> halve_text(std::string_view text);

/// Breaks text into lines at its newlines, and at spaces so that none is wider than `width`.
/// The lines of a paragraph are made about as long as each other, so no word is left by itself.
std::vector<std::string> wrap_text(std::string_view text, float size, int width);

}  // namespace serpiente
