// Small marks that are the same in every theme: medals, ticks and padlocks.

#include "draw/pages/parts.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {
namespace {

/// Gold is a sunburst, silver a hexagon and bronze a disc. Each is two units across.
void paint_medal_shape(const Pen& pen, Medal medal, Color color) {
    if (medal == Medal::gold) return pen.star({}, 10, 1.08F, 0.84F, color);
    if (medal == Medal::silver) return pen.star({}, 6, 1, 0, color);
    pen.circle({}, 0.88F, color);
}

void paint_padlock(const Pen& pen, Color color, Color keyhole) {
    pen.arc({0, -0.2F}, 0.24F, pi - 0.6F, 2 * pi + 0.6F, 0.13F, color);
    pen.line({-0.24F, 0.08F}, {0.24F, 0.08F}, 0.32F, color);
    pen.line({-0.24F, 0.36F}, {0.24F, 0.36F}, 0.32F, color);
    pen.polygon({{-0.4F, 0.08F}, {0.4F, 0.08F}, {0.4F, 0.36F}, {-0.4F, 0.36F}}, color);
    pen.line({0, 0.15F}, {0, 0.29F}, 0.13F, keyhole);
}

Color metal_of(Medal medal) {
    if (medal == Medal::gold) return rgb(0xFFD23F);
    return medal == Medal::silver ? rgb(0xDCE4EC) : rgb(0xDB8B4B);
}

}  // namespace

void add_medal(LayoutBuilder& ui, Medal medal, Rect area) {
    const float radius = real(std::min(area.w, area.h)) / 2;
    const Color metal = metal_of(medal);
    const Color dark = mix(metal, black, 0.75F);
    ui.layer(Rect::around(area.centre(), 1.2F * radius), [=](Canvas canvas) {
        const Pen pen(canvas, area.centre(), radius);
        paint_medal_shape(pen, medal, dark);
        paint_medal_shape(pen.at({}, 0.87F), medal, metal);
        pen.circle({}, 0.58F, mix(metal, white, 0.35F));
        draw_text(canvas, std::to_string(place_of(medal)), area, 1.15F * radius, dark,
                  Align::centre);
    });
}

void add_padlock(LayoutBuilder& ui, Rect area) {
    ui.layer(area.grown(area.h / 4), [=, palette = ui.palette](Canvas canvas) {
        paint_padlock(Pen(canvas, area.centre(), real(area.h)), palette.text, palette.card);
    });
}

void add_tick(LayoutBuilder& ui, Rect area, Color color) {
    ui.layer(area, [=](Canvas canvas) {
        const Pen pen(canvas, area.centre(), real(std::min(area.w, area.h)));
        pen.line({-0.26F, 0.02F}, {-0.08F, 0.2F}, 0.15F, color);
        pen.line({-0.08F, 0.2F}, {0.26F, -0.2F}, 0.15F, color);
    });
}

}  // namespace serpiente
