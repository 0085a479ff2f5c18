#include "draw/smooth/specimen.hpp"

#include "draw/smooth/head.hpp"
#include "draw/smooth/pictures.hpp"

namespace serpiente {

TubeLook look_of(const Style& style, int snake, float unit) {
    TubeLook look{.skin = style.skins.at(static_cast<std::size_t>(snake)),
                  .darkness = style.darkness,
                  .unit = unit,
                  .glossy = !style.plain};
    if (snake == 1) std::tie(look.stripe_from, look.stripe_to) = std::pair(0.27F, 0.38F);
    if (snake == 2) std::tie(look.stripe_from, look.stripe_to) = std::pair(0.1F, 0.18F);
    return look;
}

void paint_mark(const Pen& pen, int snake, bool odd_cell, Color color) {
    if (snake == 0) paint_diamond(pen.at({}, odd_cell ? 0.4F : 0.54F), color);
    if (snake == 3) pen.circle({}, 0.48F, color);
    if (snake == 4) pen.line({0, -0.62F}, {0, 0.62F}, 0.5F, color);
    if (snake == 5) pen.polygon({{0.7F, 0}, {-0.5F, 0.7F}, {-0.15F, 0}, {-0.5F, -0.7F}}, color);
}

void paint_specimen(Canvas canvas, Vec head, Direction facing, int snake, const TubeLook& look) {
    const Vec forward = Vec::of(facing);
    const auto bead = [&](float back, float radius) {
        return Bead{head - forward * (back * look.unit), radius * look.unit};
    };
    std::vector<Link> links{{bead(2, 0.15F), bead(1.2F, 0.35F)},
                            {bead(1.2F, 0.35F), bead(0, 0.37F)}};
    const Head face{.centre = head, .size = look.unit, .angle = forward.angle(), .gaze = forward};
    face.add_to(links);
    paint_tube(canvas, links, look);
    for (const Bead on : {bead(0.85F, 0.36F), bead(1.48F, 0.26F)})
        paint_mark(Pen(canvas, on.centre, on.radius, face.angle), snake, false, look.skin.marks);
    face.paint_face(canvas, look.skin);
}

}  // namespace serpiente
