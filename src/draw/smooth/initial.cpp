#include "draw/smooth/initial.hpp"

#include <array>

#include "draw/smooth/head.hpp"
#include "draw/smooth/pictures.hpp"

namespace serpiente {

void paint_initial(Canvas canvas, Vec centre, float height, TubeLook look) {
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
    const float unit = look.unit = (height < 80 ? 0.38F : 0.3F) * height;  // Stouter when small.
    const auto bead = [&](int i) {
        const auto span = static_cast<std::size_t>(std::min(i, count - 1) / per_span);
        const float t = real(i) / per_span - real(span);
        const Vec pull = guide.at(span + 1);
        const Vec place = mix(mix(mix(guide.at(span), pull, 0.5F), pull, t),
                              mix(pull, mix(pull, guide.at(span + 2), 0.5F), t), t);
        const float thin = 1 - saturate(real(i) / (0.4F * count));
        return Bead{centre + place * height, mix(0.35F, 0.09F, thin * thin) * unit};
    };

    std::vector<Link> links;
    links.reserve(count);
    for (int i = 0; i < count; ++i) links.push_back({bead(i), bead(i + 1)});
    const Head head{.centre = bead(count).centre,
                    .size = 1.08F * unit,
                    .angle = 0.3F,
                    .gaze = Vec::at_angle(0.5F),
                    .tongue = 0.8F};
    head.add_to(links);
    if (look.opacity == 1) head.paint_tongue(canvas);
    paint_tube(canvas, links, look);
    for (int i = count - 12; i > 12; i -= 8) {
        const Vec along = bead(i + 1).centre - bead(i - 1).centre;
        paint_diamond(Pen(canvas, bead(i).centre, 0.46F * bead(i).radius, along.angle()),
                      look.skin.marks);
    }
    head.paint_face(canvas, look.skin, look.opacity);
}

}  // namespace serpiente
