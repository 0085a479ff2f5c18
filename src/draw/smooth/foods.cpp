#include "draw/smooth/foods.hpp"

#include <array>

#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

constexpr Color fresh_green = rgb(0x3DB54A);
constexpr Color deep_green = rgb(0x1F7A3A);
constexpr Color cream = rgb(0xFFF3C4);

/// A round of seeds, with one more in its middle.
void paint_seeds(const Pen& pen, float size, Color color) {
    pen.circle({}, size, color);
    for (int i = 0; i < 6; ++i) pen.circle(Vec::at_angle(pi * real(i) / 3), size, color);
}

void fig_outline(const Pen& pen, const Ink& ink) {
    pen.blob({{0.07F, -0.5F},
              {0.12F, -0.24F},
              {0.48F, -0.02F},
              {0.38F, 0.46F},
              {-0.38F, 0.46F},
              {-0.48F, -0.02F},
              {-0.12F, -0.24F},
              {-0.07F, -0.5F}},
             ink);
}

void paint_coconut(const Pen& pen) {
    paint_leaf(pen.at({0.26F, -0.32F}, 0.24F, -0.6F), fresh_green);
    paint_leaf(pen.at({0.04F, -0.32F}, 0.18F, -1.5F), deep_green);
    const Pen half = pen.at({0, 0.02F}, 1, -0.3F);
    half.blob({{-0.46F, -0.12F},
               {-0.46F, -0.12F},
               {0.46F, -0.12F},
               {0.46F, -0.12F},
               {0.46F, 0.46F},
               {-0.46F, 0.46F}},
              {rgb(0xB06E36), rgb(0x66361A), {-0.15F, 0.1F}, 0.55F});
    for (const float x : {-0.22F, 0.F, 0.22F})
        half.line({x, 0.22F}, {0.8F * x, 0.33F}, 0.035F, rgb(0x5A2E14));
    half.ellipse({0, -0.1F}, {0.46F, 0.26F}, 0, rgb(0x6B3A1B));
    half.ellipse({0, -0.1F}, {0.4F, 0.21F}, 0, white);
    half.ellipse({0, -0.08F}, {0.27F, 0.12F}, 0, rgb(0xD5E6EA));
}

void paint_prickly_pear(const Pen& whole) {
    const Pen pen = whole.at({}, 1, 0.3F);
    for (const float side : {-1.F, 1.F})
        paint_leaf(pen.at({0.2F * side, 0.3F}, 0.21F, -0.55F * side), deep_green);
    pen.ellipse({0, 0.02F}, {0.33F, 0.42F}, 0,
                {rgb(0xFF4F93), rgb(0xB0124F), {-0.1F, -0.1F}, 0.55F});
    pen.ellipse({0, -0.35F}, {0.17F, 0.08F}, 0, rgb(0x8E0F42));
    pen.ellipse({0, -0.37F}, {0.13F, 0.055F}, 0, rgb(0xFFD044));
    for (const Vec at : {Vec{0.06F, -0.14F}, Vec{0.2F, 0.02F}, Vec{-0.02F, 0.08F},
                         Vec{-0.18F, 0.16F}, Vec{0.1F, 0.26F}}) {
        pen.star(at, 4, 0.06F, 0.025F, cream);
    }
    paint_glint(pen, {-0.17F, -0.12F}, 0.09F);
}

void paint_pomegranate(const Pen& pen) {
    constexpr Color rind = rgb(0xA8500C);
    pen.polygon({{-0.1F, -0.26F},
                 {-0.19F, -0.47F},
                 {-0.06F, -0.41F},
                 {0, -0.5F},
                 {0.06F, -0.41F},
                 {0.19F, -0.47F},
                 {0.1F, -0.26F}},
                rind);
    pen.circle({0, 0.06F}, 0.42F, rind);
    pen.circle({0, 0.05F}, 0.385F, {rgb(0xFFD23F), rgb(0xE88410), {-0.14F, -0.1F}, 0.58F});
    // It has split open down one side.
    const Pen split = pen.at({0.14F, 0.08F}, 1, 0.3F);
    paint_leaf(split.at({}, 0.38F, pi / 2), cream);
    paint_leaf(split.at({}, 0.31F, pi / 2), rgb(0x8E0F2C));
    for (int seed = -2; seed <= 2; ++seed)
        split.circle({seed % 2 == 0 ? 0.04F : -0.07F, 0.085F * real(seed)}, 0.07F, rgb(0xFF3355));
    paint_leaf(pen.at({-0.3F, -0.32F}, 0.19F, 0.6F), deep_green);
    paint_glint(pen, {-0.2F, -0.06F}, 0.09F);
}

void paint_plum(const Pen& pen) {
    pen.curve({0, -0.2F}, {0, -0.38F}, {0.08F, -0.45F}, 0.07F, rgb(0x6B4226));
    pen.ellipse({0.09F, 0.08F}, {0.34F, 0.38F}, 0,
                {rgb(0xB03AA8), rgb(0x5A1670), {0.1F, -0.1F}, 0.5F});
    pen.ellipse({-0.09F, 0.08F}, {0.34F, 0.39F}, 0,
                {rgb(0xD257C4), rgb(0x701C84), {-0.16F, -0.1F}, 0.55F});
    paint_leaf(pen.at({-0.2F, -0.36F}, 0.21F, 0.35F), fresh_green);
    paint_glint(pen, {-0.22F, -0.06F}, 0.11F);
}

void paint_strawberry(const Pen& pen) {
    pen.blob(
        {{0, -0.36F}, {0.5F, -0.36F}, {0.38F, 0.18F}, {0, 0.58F}, {-0.38F, 0.18F}, {-0.5F, -0.36F}},
        {rgb(0xFF4D5E), rgb(0xC4142F), {-0.1F, -0.05F}, 0.55F});
    for (const Vec at : {Vec{-0.22F, 0.03F}, Vec{0, 0.06F}, Vec{0.22F, 0.03F}, Vec{-0.11F, 0.2F},
                         Vec{0.11F, 0.2F}, Vec{0, 0.34F}}) {
        pen.ellipse(at, {0.025F, 0.04F}, 0, cream);
    }
    for (const float x : {-0.22F, 0.F, 0.22F})  // Frost.
        pen.ellipse({x, -0.21F}, {0.14F, 0.1F}, 0, rgb(0xFFEDF2));
    pen.at({0, -0.32F}).stretched(1, 0.48F).star({}, 5, 0.36F, 0.15F, deep_green);
    pen.line({0, -0.33F}, {0.04F, -0.46F}, 0.07F, deep_green);
}

void paint_fig(const Pen& pen) {
    constexpr Color glow = rgb(0xC8FF5A);
    pen.circle({}, 0.5F, {glow.faded(0.6F), glow.faded(0), {}, 0.5F});
    fig_outline(pen, deep_green);
    fig_outline(pen.at({0, 0.01F}, 0.91F), {glow, rgb(0x6FD13A), {-0.1F, -0.1F}, 0.6F});
    fig_outline(pen.at({0, 0.04F}, 0.74F), cream);
    fig_outline(pen.at({0, 0.08F}, 0.58F), {rgb(0xFF8A4D), rgb(0xF0365A), {0, 0.1F}, 0.4F});
    paint_seeds(pen.at({0, 0.15F}, 0.11F), 0.22F, cream);
    paint_leaf(pen.at({0.21F, -0.38F}, 0.18F, -0.2F), fresh_green);
}

void paint_chilli(const Pen& pen) {
    pen.curve({0.22F, -0.24F}, {0.24F, -0.44F}, {0.4F, -0.44F}, 0.08F, fresh_green);
    pen.blob({{-0.48F, 0.3F},
              {-0.48F, 0.3F},
              {-0.1F, 0.12F},
              {-0.06F, -0.34F},
              {0.48F, -0.3F},
              {0.42F, 0.26F},
              {-0.06F, 0.54F}},
             {rgb(0xFF6B6B), rgb(0xFF1F3D), {0.1F, -0.05F}, 0.5F});
    pen.ellipse({0.2F, -0.27F}, {0.22F, 0.1F}, 0.15F, rgb(0x5CD65C));
    pen.curve({0.07F, -0.1F}, {0.05F, 0.12F}, {-0.1F, 0.23F}, 0.065F, white.faded(0.7F));
}

void paint_watermelon(const Pen& whole) {
    const Pen pen = whole.at({0.1F, -0.45F}, 1, 0.2F);
    const auto wedge = [&](float radius, float half_angle, const Ink& ink) {
        std::vector<Vec> corners{Vec{}};
        for (int i = -6; i <= 6; ++i)
            corners.push_back(Vec::at_angle(pi / 2 + half_angle * real(i) / 6) * radius);
        pen.polygon(corners, ink);
    };
    wedge(0.9F, 0.52F, rgb(0x146B34));
    wedge(0.83F, 0.52F, fresh_green);
    wedge(0.77F, 0.52F, rgb(0xF2FFD9));
    wedge(0.7F, 0.52F, {rgb(0xE81E46), rgb(0xFF6B78), {0, 0.1F}, 0.65F});
    for (const Vec at : {Vec{0, 0.26F}, Vec{-0.09F, 0.41F}, Vec{0.09F, 0.41F}, Vec{-0.19F, 0.55F},
                         Vec{0, 0.58F}, Vec{0.19F, 0.55F}}) {
        pen.ellipse(at, {0.05F, 0.03F}, at.angle(), rgb(0x3A1620));
    }
}

void paint_pineapple(const Pen& whole) {
    constexpr Color rind = rgb(0x9A5206);
    const Pen pen = whole.at({}, 1, 0.25F);
    for (const float lean : {-1.F, 1.F, -0.5F, 0.5F, 0.F}) {
        paint_leaf(pen.at({0, -0.13F}, 0.19F, lean - pi / 2).at({1, 0}).stretched(1, 0.7F),
                   std::abs(lean) == 0.5F ? fresh_green : deep_green);
    }
    pen.ellipse({0, 0.15F}, {0.32F, 0.34F}, 0, rind);
    pen.ellipse({0, 0.14F}, {0.285F, 0.305F}, 0,
                {rgb(0xFFE14D), rgb(0xF59A14), {-0.1F, 0.02F}, 0.45F});
    for (const float angle : {-0.8F, 0.8F}) {
        for (const float x : {-0.16F, 0.F, 0.16F}) {
            const float reach = x == 0 ? 0.29F : 0.24F;
            pen.at({0, 0.14F}, 1, angle).line({x, -reach}, {x, reach}, 0.03F, rind.faded(0.7F));
        }
    }
    paint_glint(pen, {-0.13F, 0.02F}, 0.07F);
}

struct FruitArt {
    void (*paint)(const Pen&);  // Null for the apple, which depends on the theme.
    Color juice;
};

const FruitArt& art_of(Fruit fruit) {
    static constexpr std::array<FruitArt, fruit_names.size()> art{{
        {nullptr, rgb(0xF5402F)},
        {paint_cherries, rgb(0xE8305A)},
        {paint_coconut, white},
        {paint_prickly_pear, rgb(0xF0367F)},
        {paint_pomegranate, rgb(0xFF3355)},
        {paint_plum, rgb(0xB03AA8)},
        {paint_strawberry, rgb(0xFF4D5E)},
        {paint_fig, rgb(0xC8FF5A)},
        {paint_chilli, rgb(0xFF4630)},
        {paint_watermelon, rgb(0xFF4F64)},
        {paint_pineapple, rgb(0xFFD23F)},
    }};
    return art.at(static_cast<std::size_t>(fruit));
}

}  // namespace

void paint_food(const Pen& pen, const SmoothStyle& style) {
    pen.ellipse({0, 0.39F}, {0.34F, 0.1F}, 0, black.faded(style.shadow_opacity));
    if (style.fruit == Fruit::usual) return paint_apple(pen, style);
    if (!style.high_contrast) return art_of(style.fruit).paint(pen);
    pen.circle({}, 0.5F, white);
    art_of(style.fruit).paint(pen.at({}, 0.84F));
}

Color juice_color(const SmoothStyle& style) { return art_of(style.fruit).juice; }

}  // namespace serpiente
