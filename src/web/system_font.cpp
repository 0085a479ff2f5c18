#include "draw/paint/system_font.hpp"

// system_font.js defines these.
extern "C" {
float browser_measure_text(const char* text, float size);
/// Draws the text from (x, y) into a mask of this width and height.
void browser_draw_text(const char* text, float size, std::uint8_t* mask, int x, int y, int width,
                       int height);
}

namespace serpiente {

std::optional<TextMask> draw_in_system_font(const std::string& text, float size) {
    TextMask mask = TextMask::blank(browser_measure_text(text.c_str(), size), size);
    const Rect box = mask.box;
    browser_draw_text(text.c_str(), size, mask.coverage.data(), -box.x, -box.y, box.w, box.h);
    return mask;
}

}  // namespace serpiente
