#include "draw/sprites/strip_view.hpp"

namespace serpiente {
namespace {

constexpr float strip_text = 0.62F;  // As a part of the height of its row.

/// A box with one colour along its top and left edges, and another along the other two.
void paint_bevel(Canvas canvas, Rect area, int edge, Color top_left, Color bottom_right,
                 Color middle) {
    for (int ring = 0; ring < edge; ++ring) {
        canvas.fill(area.cut_bottom(1), bottom_right);
        canvas.fill(area.cut_right(1), bottom_right);
        canvas.fill(area.cut_top(1), top_left);
        canvas.fill(area.cut_left(1), top_left);
    }
    canvas.fill(area, middle);
}

int bevel_width(Rect area) { return std::clamp(std::min(area.w, area.h) / 18, 1, 4); }

}  // namespace

StripView::StripView(Sheet sheet, const Palette& palette)
    : SpriteView(std::move(sheet), palette.text),
      palette_(palette),
      face_(mix(palette.background, palette.text, 0.75F)) {}

void StripView::paint_panel(Canvas canvas, Rect area) {
    paint_bevel(canvas, area, bevel_width(area), mix(face_, white, 0.7F), mix(face_, black, 0.55F),
                face_);
}

/// The field's name, and its figure in a sunken box: beside the name, or under it if that is
/// narrow.
void StripView::paint_hud_field(Canvas canvas, Rect area, const HudField& field) {
    const bool stacked = 10 * area.w < 28 * area.h;
    const int height = stacked ? area.h * 2 / 5 : std::min(area.h * 2 / 3, area.w * 2 / 13);
    Rect words = area.centred(area.w - height / 2, stacked ? 2 * height : height);
    const Rect box = stacked ? words.cut_bottom(height).centred(words.w * 3 / 4, height)
                             : words.cut_right(words.w * 2 / 5);
    if (!stacked) words.cut_right(height / 4);
    if (field.snake) {  // The swatch and the name stay together, by their own box.
        const int name_width = rounded(text_width(field.name, strip_text * real(height))) + 2;
        const int width = std::min(words.w, name_width + height * 5 / 4);
        words = stacked ? words.centred(width, height) : words.cut_right(width);
        paint_swatch(canvas, words.cut_left(height).grown(0, -height / 4), *field.snake);
        words.cut_left(height / 4);
    }
    paint_words(canvas, field.snake ? field.name : field.label, words,
                stacked ? Align::centre : Align::right);

    const bool lit = field.lit || field.own;
    paint_bevel(canvas, box, bevel_width(area), mix(face_, black, 0.55F), mix(face_, white, 0.7F),
                lit ? palette_.accent : palette_.shade);
    const Color ink = lit ? palette_.on_accent : palette_.accent;
    const Rect inside = box.grown(-height / 4, 0);
    const float size =
        std::min(strip_text * real(height), std::floor(real(inside.w) / text_width(field.text, 1)));
    draw_text(canvas, field.text, inside, size, field.out ? ink.faded(0.4F) : ink, Align::right);
}

/// On one line, or on two smaller ones if they are too long for that.
void StripView::paint_words(Canvas canvas, const std::string& words, Rect area, Align align) const {
    const float size = strip_text * real(area.h);
    const std::vector<std::string> lines =
        text_fits(words, size, area.w) ? std::vector{words} : halve_text(words);
    const int count = static_cast<int>(lines.size());
    const int pitch = area.h / count;
    for (const std::string& line : lines)
        draw_text(canvas, line, area.cut_top(pitch), count > 1 ? 0.75F * size : size,
                  palette_.background, align);
}

}  // namespace serpiente
