#include "draw/pages/logo.hpp"

#include <array>

#include "draw/paint/font.hpp"
#include "draw/smooth/head.hpp"
#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

/// A snake in the shape of an S that is `height` tall, centred on `centre`.
void paint_initial(Canvas canvas, Vec centre, float height, const Skin& skin, Color shadow) {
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
    const float unit = 0.3F * height;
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
    for (int i = 0; i < count; ++i) links.push_back({bead(i), bead(i + 1)});
    const Head head{.centre = bead(count).centre,
                    .size = 1.08F * unit,
                    .angle = 0.3F,
                    .gaze = Vec::at_angle(0.5F),
                    .tongue = 0.8F};
    head.add_to(links);
    head.paint_tongue(canvas);
    paint_tube(canvas, links, {.skin = skin, .shadow = shadow, .unit = unit});
    for (int i = count - 12; i > 12; i -= 8) {
        const Vec along = bead(i + 1).centre - bead(i - 1).centre;
        paint_diamond(Pen(canvas, bead(i).centre, 0.46F * bead(i).radius, along.angle()),
                      skin.marks);
    }
    head.paint_face(canvas, skin);
}

}  // namespace

void paint_logo(Canvas canvas, Rect area, const Palette& palette) {
    constexpr std::string_view rest = "erpiente";
    constexpr float initial_height = 1.62F;  // These are in ems.
    constexpr float initial_width = 1.32F;
    const float width = initial_width + text_width(rest, 100) / 100;
    const float em = std::min(real(area.w) / width, real(area.h) / (1.12F * initial_height));
    const Vec start{area.centre().x - width * em / 2, area.centre().y};

    const Rect word{rounded(start.x + initial_width * em), rounded(start.y + 0.28F * em), area.w,
                    0};
    if (!palette.outlined)
        draw_text(canvas, rest, word.moved({0, rounded(0.07F * em)}), em, palette.shade);
    draw_text(canvas, rest, word, em, palette.text);

    const Skin skin{palette.accent, mix(palette.accent, palette.on_accent, 0.25F),
                    mix(palette.accent, palette.on_accent, 0.55F)};
    paint_initial(canvas, start + Vec{0.66F * em, 0}, initial_height * em, skin,
                  palette.outlined ? Color{} : palette.shade);
}

Image make_icon(int size) {
    Image icon(size, size);
    const Canvas canvas = icon.canvas();
    canvas.fill_round(icon.bounds(), 0.22F * real(size), garden_style.hedge_side);
    canvas.fill_round(icon.bounds().grown(-size / 20), 0.18F * real(size), garden_style.lawn);
    paint_initial(canvas, icon.bounds().centre() + Vec{-0.01F, 0.015F} * real(size),
                  0.72F * real(size), garden_style.skins[0], garden_style.shadow);
    return icon;
}

}  // namespace serpiente
