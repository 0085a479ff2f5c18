#include "draw/smooth/snake_swatch.hpp"

#include <vector>

#include "draw/smooth/head.hpp"
#include "draw/smooth/skins.hpp"

namespace serpiente {
namespace {

/// Paints a snake of `length` cells. `point` gives the pixel that is so many cells behind its head.
void paint_sample(Canvas canvas, const TubeStyle& tube, float length, auto point) {
    constexpr int steps = 40;
    const auto circle = [&](float back) {
        const float thin = saturate(1 - (length - back) / 1.5F);
        return Circle{point(back), mix(0.37F, 0.14F, thin * thin) * tube.unit,
                      color_along(tube.skin, back / std::max(length, 3.5F))};
    };
    const auto angle = [&](float back) { return (point(back) - point(back + 0.1F)).angle(); };
    std::vector<Capsule> capsules;
    capsules.reserve(steps);
    for (int i = 0; i < steps; ++i)
        capsules.push_back(
            {circle(length * real(i) / steps), circle(length * real(i + 1) / steps)});
    const Head face{.centre = point(0.F),
                    .size = tube.unit,
                    .angle = angle(0),
                    .gaze = Vec::at_angle(angle(0))};
    face.add_to(capsules, tube.skin);
    paint_tube(canvas, capsules, tube);
    for (int i = 1; 0.8F * real(i) < length - 0.3F; ++i) {
        const float back = 0.8F * real(i);
        const Pen pen(canvas, point(back), circle(back).radius, angle(back));
        paint_mark(pen, tube.markings, tube.skin.marks);
        if (tube.skin.scheme == ColorScheme::metal && i % 2 != 0) paint_sparkle(pen);
    }
    face.paint_face(canvas, tube.skin);
}

}  // namespace

TubeStyle snake_style(const SmoothStyle& style, SnakeId snake, float unit) {
    return {.skin = style.skins[snake],
            .markings = style.markings[snake],
            .shadow_opacity = style.shadow_opacity,
            .unit = unit,
            .glossy = !style.high_contrast};
}

TubeStyle mirror_image_style(const SmoothStyle& style, float unit) {
    TubeStyle tube = snake_style(style, first_snake, unit);
    const Color color = tube.skin.body;
    const Color tint = style.high_contrast ? black : white;
    // A pale snake's rim would not show on the glass.
    const bool pale = !style.high_contrast && color.brightness() > 0.85F;
    tube.skin = {mix(color, tint, 0.75F), mix(color, tint, 0.5F), pale ? tube.skin.marks : color};
    tube.outlined = true;
    return tube;
}

TubeStyle hollow_style(TubeStyle tube) {
    tube.skin = {tube.skin.body, tube.skin.body, tube.skin.body};
    tube.outlined = true;
    tube.glossy = false;
    tube.shadow_opacity = 0;
    tube.opacity = 0.75F;
    tube.fill_opacity = 0.12F;
    return tube;
}

void paint_mark(const Pen& pen, Markings markings, Color color) {
    switch (markings) {
        case Markings::plain:
        case Markings::stripe:
        case Markings::rails:
            return;
        case Markings::spots:
            return pen.circle({}, 0.48F, color);
        case Markings::bands:
            return pen.line({0, -0.62F}, {0, 0.62F}, 0.5F, color);
        case Markings::chevrons:
            return pen.polygon({{0.7F, 0}, {-0.5F, 0.7F}, {-0.15F, 0}, {-0.5F, -0.7F}}, color);
        case Markings::diamonds:
            return pen.at({}, 0.5F).diamond(color);
        case Markings::hearts:
            return pen.blob({{-0.7F, 0},
                             {-0.7F, 0},
                             {0.1F, -0.76F},
                             {0.68F, -0.56F},
                             {0.64F, -0.1F},
                             {0.3F, 0},
                             {0.3F, 0},
                             {0.64F, 0.1F},
                             {0.68F, 0.56F},
                             {0.1F, 0.76F}},
                            color);
        case Markings::stars:
            return pen.at({}, 1, pi / 2).star({}, 5, 0.74F, 0.35F, color);
    }
}

void paint_sparkle(const Pen& pen) { pen.star({-0.42F, -0.42F}, 4, 0.56F, 0.13F, white); }

void paint_snake_swatch(Canvas canvas, Vec head, Direction facing, const TubeStyle& tube) {
    paint_sample(canvas, tube, 2,
                 [&](float back) { return head - Vec::of(facing) * (back * tube.unit); });
}

void paint_waving_snake(Canvas canvas, Rect area, TubeStyle tube) {
    tube.unit = std::min(real(area.h) / 1.5F, real(area.w) / 4.4F);
    paint_sample(canvas, tube, 4, [&](float back) {
        return area.centre() + Vec{1.6F - 0.88F * back, -0.3F * std::cos(1.9F * back)} * tube.unit;
    });
}

}  // namespace serpiente
