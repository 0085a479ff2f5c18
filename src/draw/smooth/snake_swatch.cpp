#include "draw/smooth/snake_swatch.hpp"

#include <tuple>

#include "draw/smooth/head.hpp"

namespace serpiente {

TubeStyle snake_style(const SmoothStyle& style, SnakeId snake, float unit) {
    TubeStyle tube{.skin = style.skins[snake],
                   .shadow_opacity = style.shadow_opacity,
                   .unit = unit,
                   .glossy = !style.high_contrast};
    if (snake == 1) std::tie(tube.stripe_from, tube.stripe_to) = std::pair(0.27F, 0.38F);
    if (snake == 2) std::tie(tube.stripe_from, tube.stripe_to) = std::pair(0.1F, 0.18F);
    return tube;
}

TubeStyle mirror_image_style(const SmoothStyle& style, float unit) {
    TubeStyle tube = snake_style(style, first_snake, unit);
    const Color color = tube.skin.body;
    const Color tint = style.high_contrast ? black : white;
    tube.skin = {mix(color, tint, 0.75F), mix(color, tint, 0.5F), color};
    tube.stripe_from = -0.02F;
    tube.stripe_to = 0.07F;
    return tube;
}

void paint_mark(const Pen& pen, SnakeId snake, bool odd_cell, Color color) {
    if (snake == 0) pen.at({}, odd_cell ? 0.4F : 0.54F).diamond(color);
    if (snake == 3) pen.circle({}, 0.48F, color);
    if (snake == 4) pen.line({0, -0.62F}, {0, 0.62F}, 0.5F, color);
    if (snake == 5) pen.polygon({{0.7F, 0}, {-0.5F, 0.7F}, {-0.15F, 0}, {-0.5F, -0.7F}}, color);
}

void paint_snake_swatch(Canvas canvas, Vec head, Direction facing, SnakeId snake,
                        const TubeStyle& tube) {
    const Vec forward = Vec::of(facing);
    const auto circle = [&](float back, float radius) {
        return Circle{head - forward * (back * tube.unit), radius * tube.unit};
    };
    std::vector<Capsule> capsules{{circle(2, 0.15F), circle(1.2F, 0.35F)},
                                  {circle(1.2F, 0.35F), circle(0, 0.37F)}};
    const Head face{.centre = head, .size = tube.unit, .angle = forward.angle(), .gaze = forward};
    face.add_to(capsules);
    paint_tube(canvas, capsules, tube);
    for (const Circle on : {circle(0.85F, 0.36F), circle(1.48F, 0.26F)})
        paint_mark(Pen(canvas, on.centre, on.radius, face.angle), snake, false, tube.skin.marks);
    face.paint_face(canvas, tube.skin);
}

}  // namespace serpiente
