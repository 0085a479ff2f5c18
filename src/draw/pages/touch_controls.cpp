// What is drawn for the ways of steering that are not swipes.

#include "draw/pages/game_parts.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {

bool uses_pad(const LayoutBuilder& ui) {
    return ui.page.touch == TouchSteering::pad && ui.page.is<GameBody>();
}

void add_pad(LayoutBuilder& ui, Rect area) {
    if (!uses_pad(ui) || !ui.page.is_steered()) return;
    const int side = std::min({area.w, area.h, ui.px(200)});
    const Rect pad = area.cut_bottom(side).centred(side, side);
    ui.layout.pad = pad;
    const int key = side * 8 / 25;
    for (const Direction way : all_directions) {
        const int reach = (side - key) / 2;
        const Rect face =
            pad.centred(key, key).moved({offset(way).x * reach, offset(way).y * reach});
        ui.raised_box(face, 15, ui.palette.surface);
        ui.chevron(way, face, 0.36F * real(key) / ui.layout.unit, ui.palette.text);
    }
}

void add_turn_sign(LayoutBuilder& ui, Direction side, Rect area) {
    if (ui.page.touch != TouchSteering::halves || !ui.page.is_steered()) return;
    const int size = std::min({area.w, area.h - ui.px(8), ui.px(72)});
    if (size < ui.px(28)) return;
    ui.layer(area, [=, color = mix(ui.palette.background, ui.palette.muted, 0.6F)](Canvas canvas) {
        const Pen pen = Pen(canvas, area.centre(), real(size)).stretched(real(offset(side).x), 1);
        constexpr float width = 0.12F;
        pen.line({-0.3F, 0.4F}, {-0.3F, 0.15F}, width, color);
        pen.curve({-0.3F, 0.15F}, {-0.3F, -0.15F}, {0, -0.15F}, width, color);
        for (const Vec from : {Vec{0, -0.15F}, Vec{0.12F, -0.38F}, Vec{0.12F, 0.08F}})
            pen.line(from, {0.35F, -0.15F}, width, color);
    });
}

}  // namespace serpiente
