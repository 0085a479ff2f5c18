#include "draw/smooth/logo_snake.hpp"

#include <array>

#include "draw/paint/pen.hpp"
#include "draw/smooth/head.hpp"
#include "draw/smooth/skins.hpp"
#include "draw/smooth/snake_swatch.hpp"

namespace serpiente {

void paint_logo_snake(Canvas canvas, Vec centre, float height, TubeStyle style) {
    // The control points of a B-spline, from the tip of the tail to the neck.
    constexpr std::array<Vec, 10> guide{{{-0.46F, 0.1F},
                                         {-0.33F, 0.33F},
                                         {-0.08F, 0.45F},
                                         {0.29F, 0.36F},
                                         {0.27F, 0.06F},
                                         {0, 0},
                                         {-0.29F, -0.1F},
                                         {-0.25F, -0.4F},
                                         {0.08F, -0.42F},
                                         {0.3F, -0.34F}}};
    constexpr int per_span = 10;
    constexpr int count = (guide.size() - 2) * per_span;
    const float unit = style.unit = (height < 80 ? 0.38F : 0.3F) * height;  // Stouter when small.
    const auto circle = [&](int i) {
        const auto span = static_cast<std::size_t>(std::min(i, count - 1) / per_span);
        const float t = real(i) / per_span - real(span);
        const Vec place = b_spline(guide.at(span), guide.at(span + 1), guide.at(span + 2), t);
        const float thin = 1 - saturate(real(i) / (0.4F * count));
        return Circle{centre + place * height, mix(0.35F, 0.09F, thin * thin) * unit,
                      color_along(style.skin, 1 - real(i) / count)};
    };

    std::vector<Capsule> capsules;
    capsules.reserve(count);
    for (int i = 0; i < count; ++i) capsules.push_back({circle(i), circle(i + 1)});
    const Head head{.centre = circle(count).centre,
                    .size = 1.08F * unit,
                    .angle = 0.3F,
                    .gaze = Vec::at_angle(0.5F),
                    .tongue = 0.8F};
    head.add_to(capsules, style.skin);
    if (style.opacity == 1) head.paint_tongue(canvas);
    paint_tube(canvas, capsules, style);
    for (int i = count - 12; i > 12; i -= 8) {
        const Vec along = circle(i + 1).centre - circle(i - 1).centre;
        const Pen pen(canvas, circle(i).centre, circle(i).radius, along.angle());
        paint_mark(pen, style.markings, style.skin.marks);
    }
    head.paint_face(canvas, style.skin, style.opacity);
}

}  // namespace serpiente
