#include "draw/smooth/pictures.hpp"

#include <array>

#include "core/twists/extras.hpp"

namespace serpiente {
namespace {

constexpr Color leaf_green = rgb(0x2F9E44);
constexpr Color bark = rgb(0x6B4226);
constexpr Color gold = rgb(0xFFD044);
constexpr Color deep_gold = rgb(0xF0A020);

void berry(const Pen& pen, Vec at, float radius, Color light, Color dark) {
    pen.circle(at, radius, {light, dark, at + Vec{-0.35F, -0.4F} * radius, 1.5F * radius});
    paint_glint(pen, at + Vec{-0.38F, -0.42F} * radius, 0.3F * radius);
}

void apple_outline(const Pen& pen, const Ink& ink) {
    pen.blob({{0, -0.24F},
              {0, -0.24F},
              {0.2F, -0.39F},
              {0.48F, -0.23F},
              {0.46F, 0.2F},
              {0.22F, 0.48F},
              {0, 0.39F},
              {-0.22F, 0.48F},
              {-0.46F, 0.2F},
              {-0.48F, -0.23F},
              {-0.2F, -0.39F}},
             ink);
}

void grapes(const Pen& pen) {
    pen.line({0, -0.25F}, {-0.04F, -0.46F}, 0.07F, bark);
    paint_leaf(pen.at({0.17F, -0.39F}, 0.19F, -0.2F), leaf_green);
    for (const Vec at : {Vec{0, 0.32F}, Vec{-0.14F, 0.09F}, Vec{0.14F, 0.09F}, Vec{-0.26F, -0.15F},
                         Vec{0.26F, -0.15F}, Vec{0, -0.15F}}) {
        berry(pen, at, 0.16F, rgb(0xB76BF5), rgb(0x5F2AA8));
    }
}

void pear(const Pen& pen) {
    pen.line({0, -0.3F}, {-0.05F, -0.48F}, 0.07F, bark);
    pen.blob({{0.15F, -0.42F},
              {0.17F, -0.1F},
              {0.42F, 0.14F},
              {0.28F, 0.47F},
              {-0.28F, 0.47F},
              {-0.42F, 0.14F},
              {-0.17F, -0.1F},
              {-0.15F, -0.42F}},
             {rgb(0xFFE14D), rgb(0xE59A12), {-0.1F, 0.02F}, 0.55F});
    paint_leaf(pen.at({0.17F, -0.41F}, 0.17F, -0.2F), leaf_green);
    paint_glint(pen, {-0.17F, 0.14F}, 0.09F);
}

void melon(const Pen& whole) {
    const Pen pen = whole.at({0.03F, -0.12F}, 1, -0.3F);
    const auto half_disc = [&](float radius, Color color) {
        constexpr int steps = 20;
        std::vector<Vec> corners;
        for (int i = 0; i <= steps; ++i)
            corners.push_back(Vec::at_angle(pi * real(i) / steps) * radius);
        pen.polygon(corners, color);
    };
    half_disc(0.48F, rgb(0x1F8F45));
    half_disc(0.41F, rgb(0xE9FFD0));
    half_disc(0.36F, rgb(0xFF4F64));
    for (const float angle : {0.6F, pi / 2, pi - 0.6F}) {
        pen.ellipse(Vec::at_angle(angle) * 0.2F, {0.05F, 0.03F}, angle, rgb(0x3A1620));
    }
}

struct ExtraFruit {
    void (*paint)(const Pen&);
    Color color;
};
constexpr std::array<ExtraFruit, Extras::looks> fruits{{{paint_cherries, rgb(0xE8305A)},
                                                        {grapes, rgb(0x9B51E0)},
                                                        {pear, rgb(0xFFD23F)},
                                                        {melon, rgb(0xFF4F64)}}};

}  // namespace

void paint_apple(const Pen& pen, const SmoothStyle& style) {
    if (style.high_contrast) apple_outline(pen.at({0, 0.02F}, 1.06F), white);
    pen.curve({0, -0.2F}, {0, -0.36F}, {-0.07F, -0.44F}, 0.075F,
              style.high_contrast ? white : bark);
    const Pen fruit = pen.at({0, 0.02F}, style.high_contrast ? 0.86F : 0.98F);
    apple_outline(fruit, {rgb(0xFF5B45),
                          style.high_contrast ? rgb(0xFF2A2A) : rgb(0xC81E2B),
                          {-0.14F, -0.1F},
                          0.66F});
    paint_leaf(pen.at({0.19F, -0.37F}, 0.19F, -0.35F),
               style.high_contrast ? rgb(0x5CFF5C) : leaf_green);
    paint_glint(pen, {-0.22F, -0.09F}, 0.11F);
}

void paint_cherries(const Pen& pen) {
    pen.curve({0.08F, -0.4F}, {-0.16F, -0.24F}, {-0.2F, 0.06F}, 0.06F, bark);
    pen.curve({0.08F, -0.4F}, {0.2F, -0.2F}, {0.2F, 0.1F}, 0.06F, bark);
    paint_leaf(pen.at({0.25F, -0.36F}, 0.19F, 0.3F), leaf_green);
    berry(pen, {-0.24F, 0.15F}, 0.245F, rgb(0xFF4D6D), rgb(0xA8103A));
    berry(pen, {0.23F, 0.23F}, 0.245F, rgb(0xFF4D6D), rgb(0xA8103A));
}

void paint_extra(const Pen& pen, std::size_t look, float life, const SmoothStyle& style) {
    constexpr float ring = 0.56F;
    const Color plate = style.high_contrast ? black : rgb(0xFFFBEA);
    pen.circle({0, 0.08F}, ring + 0.08F, black.faded(style.shadow_opacity));
    pen.circle({}, ring + 0.08F,
               style.high_contrast ? rgb(0x555555) : mix(plate, deep_gold, 0.22F));
    pen.circle({}, ring - 0.07F, plate);
    const Color urgency =
        style.high_contrast ? white : mix(rgb(0xE8202F), rgb(0xFF9F1A), ramp(0.2F, 0.6F, life));
    pen.arc({}, ring, -pi / 2, -pi / 2 + 2 * pi * std::max(life, 0.001F), 0.16F, urgency);

    fruits.at(look).paint(pen.at({}, 0.84F));
}

Color fruit_color(std::size_t look) { return fruits.at(look).color; }

void paint_leaf(const Pen& pen, Color color) {
    pen.blob({{-1, 0},
              {-1, 0},
              {-0.5F, -0.55F},
              {0.4F, -0.55F},
              {1, 0},
              {1, 0},
              {0.4F, 0.55F},
              {-0.5F, 0.55F}},
             color);
}

void paint_glint(const Pen& pen, Vec at, float size) {
    pen.ellipse(at, {size, size * 0.6F}, -0.9F, white.faded(0.7F));
}

void paint_blossom(const Pen& pen, Color color) {
    for (int i = 0; i < 5; ++i)
        pen.circle(Vec::at_angle(2 * pi * real(i) / 5) * 0.58F, 0.42F, color);
    pen.circle({}, 0.34F, gold);
}

void paint_star(const Pen& pen) {
    pen.star({0, 0.09F}, 5, 0.52F, 0.26F, deep_gold);
    pen.star({0, 0.03F}, 5, 0.52F, 0.26F, {rgb(0xFFEB8A), gold, {-0.1F, -0.1F}, 0.4F});
}

void paint_clock(const Pen& pen) {
    pen.circle({}, 0.46F, rgb(0x5BB8F0));
    pen.circle({}, 0.36F, rgb(0xFFFBEA));
    pen.line({}, {0, -0.22F}, 0.08F, rgb(0x2B3350));
    pen.line({}, {0.16F, 0.09F}, 0.08F, rgb(0x2B3350));
}

void paint_crown(const Pen& pen) {
    const std::vector<Vec> outline{{-0.38F, 0.3F}, {-0.48F, -0.2F}, {-0.2F, 0.02F}, {0, -0.32F},
                                   {0.2F, 0.02F},  {0.48F, -0.2F},  {0.38F, 0.3F}};
    pen.at({0, 0.02F}, 1.16F).polygon(outline, bark);
    pen.polygon(outline, {rgb(0xFFEB8A), gold, {-0.1F, -0.05F}, 0.4F});
    for (const std::size_t tip : {1U, 3U, 5U}) {
        pen.circle(outline[tip], 0.115F, bark);
        pen.circle(outline[tip], 0.075F, gold);
    }
    pen.circle({0, 0.14F}, 0.08F, rgb(0xF0365A));
}

void paint_ghost(const Pen& pen) {
    constexpr Color sheet = rgb(0xF2F5FF);
    pen.circle({0, -0.08F}, 0.39F, sheet);
    pen.polygon({{-0.39F, -0.08F}, {0.39F, -0.08F}, {0.39F, 0.33F}, {-0.39F, 0.33F}}, sheet);
    for (const float x : {-0.26F, 0.F, 0.26F}) pen.circle({x, 0.33F}, 0.13F, sheet);
    for (const float x : {-0.14F, 0.14F})
        pen.ellipse({x, -0.08F}, {0.07F, 0.11F}, 0, rgb(0x150F2E));
}

void paint_trophy(const Pen& pen) {
    for (const float side : {-1.F, 1.F})
        pen.arc({0.28F * side, -0.19F}, 0.15F, 0, 2 * pi, 0.07F, deep_gold);
    pen.line({0, 0.05F}, {0, 0.34F}, 0.13F, deep_gold);
    pen.line({-0.18F, 0.38F}, {0.18F, 0.38F}, 0.14F, gold);
    pen.blob({{-0.3F, -0.44F},
              {-0.3F, -0.44F},
              {0.3F, -0.44F},
              {0.3F, -0.44F},
              {0.32F, 0.14F},
              {-0.32F, 0.14F}},
             {rgb(0xFFEB8A), gold, {-0.12F, -0.3F}, 0.35F});
}

}  // namespace serpiente
