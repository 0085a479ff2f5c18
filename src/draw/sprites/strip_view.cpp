#include "draw/sprites/strip_view.hpp"

#include "draw/paint/font.hpp"

namespace serpiente {
namespace {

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

/// The field's name, and then its figure in a sunken box.
void StripView::paint_hud_field(Canvas canvas, Rect area, const HudField& field) {
    const int edge = bevel_width(area);
    const int height = std::min(area.h * 2 / 3, area.w * 2 / 13);
    const float size = 0.62F * real(height);
    Rect row = area.centred(area.w - height / 2, height);
    const Rect box = row.cut_right(row.w * 2 / 5);
    row.cut_right(height / 4);
    if (field.snake)
        paint_swatch(canvas, row.cut_left(height).centred(height, height / 2), *field.snake);
    draw_text(canvas, field.snake ? field.name : field.label, row, field.snake ? 0.8F * size : size,
              palette_.background, Align::right);

    paint_bevel(canvas, box, edge, mix(face_, black, 0.55F), mix(face_, white, 0.7F),
                field.lit ? palette_.accent : palette_.shade);
    const Color ink = field.lit ? palette_.on_accent : palette_.accent;
    const Rect inside = box.grown(-height / 4, 0);
    const float fitting =
        std::min(size, std::floor(size * real(inside.w) / text_width(field.text, size)));
    draw_text(canvas, field.text, inside, fitting, field.out ? ink.faded(0.4F) : ink, Align::right);
}

}  // namespace serpiente
