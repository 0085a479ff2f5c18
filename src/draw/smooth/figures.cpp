#include "draw/smooth/figures.hpp"

#include "draw/paint/font.hpp"

namespace serpiente {
namespace {

constexpr std::string_view changing_characters = "0123456789+-";

/// The room that a character is given, in ems.
float slot_width(char character) {
    if (changing_characters.find(character) == std::string_view::npos)
        return text_width({&character, 1}, 1);
    float widest = 0;
    for (const char& other : changing_characters)
        widest = std::max(widest, text_width({&other, 1}, 1));
    return widest;
}

}  // namespace

void draw_figure(Canvas canvas, std::string_view text, Rect box, float size, Color color) {
    if (text.find_first_of(".,") == std::string_view::npos) {
        size = std::min(size, std::floor(size * real(box.w) / text_width(text, size)));
        return draw_text(canvas, text, box, size, color, Align::centre);
    }
    float width = 0;
    for (const char character : text) width += slot_width(character);
    size = std::min(size, std::floor(real(box.w) / width));
    float x = box.centre().x - width * size / 2;
    for (const char& character : text) {
        const float slot = slot_width(character) * size;
        const Rect middle{rounded(x + slot / 2), box.y, 0, box.h};
        draw_text(canvas, {&character, 1}, middle.grown(rounded(size), 0), size, color,
                  Align::centre);
        x += slot;
    }
}

}  // namespace serpiente
