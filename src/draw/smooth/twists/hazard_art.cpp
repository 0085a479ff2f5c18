#include "draw/smooth/pictures.hpp"
#include "draw/smooth/twists/art.hpp"

namespace serpiente {
namespace {

constexpr Color stone_shade = rgb(0x74788C);
constexpr Color stone_light = rgb(0xE2E5EC);

void statue_shape(const Pen& pen, unsigned links, float radius, Color color) {
    pen.circle({}, radius, color);
    for (const Direction side : all_directions) {
        if ((links & bits(side)) == 0) continue;
        const float end = radius + 0.07F;
        pen.at({}, 1, Vec::of(side).angle())
            .polygon({{0, -radius}, {end, -radius}, {end, radius}, {0, radius}}, color);
    }
}

void paint_crack(const Pen& pen) {
    pen.polygon({{-0.13F, -0.41F},
                 {-0.01F, -0.41F},
                 {-0.06F, -0.24F},
                 {0.11F, -0.1F},
                 {0.02F, 0.16F},
                 {0.03F, -0.07F},
                 {-0.15F, -0.21F}},
                art_color::ink);
}

void paint_crossed_eyes(const Pen& pen, Color color) {
    for (const float x : {-1.F, 1.F}) {
        for (const float slant : {-0.42F, 0.42F})
            pen.line({x - 0.42F, -slant}, {x + 0.42F, slant}, 0.36F, color);
    }
}

}  // namespace

void paint_stone(const Pen& whole, bool mirrored) {
    const Pen pen = whole.stretched(mirrored ? -1 : 1, 1);
    pen.polygon({{-0.47F, 0.28F},
                 {-0.44F, -0.14F},
                 {-0.22F, -0.43F},
                 {0.18F, -0.46F},
                 {0.43F, -0.2F},
                 {0.48F, 0.26F},
                 {0.32F, 0.44F},
                 {-0.32F, 0.44F}},
                stone_shade);
    pen.polygon({{-0.47F, 0.22F},
                 {-0.44F, -0.14F},
                 {-0.22F, -0.43F},
                 {0.18F, -0.46F},
                 {0.43F, -0.2F},
                 {0.3F, 0.14F},
                 {-0.08F, 0.28F}},
                rgb(0xA0A5B5));
    pen.polygon(
        {{-0.36F, -0.13F}, {-0.19F, -0.37F}, {0.15F, -0.4F}, {0.24F, -0.2F}, {-0.06F, -0.04F}},
        rgb(0xD3D7E1));
    pen.line({-0.06F, -0.02F}, {-0.08F, 0.26F}, 0.035F, stone_shade);
    pen.circle({0.15F, 0.03F}, 0.035F, stone_shade);
    pen.circle({-0.28F, 0.08F}, 0.028F, stone_shade);
}

/// A piece of a snake in stone, with its diamond carved in it.
void paint_statue(const Pen& pen, unsigned links, int cracks) {
    const Color face = mix(art_color::stone, rgb(0xC9B79A), real(cracks) / 2);
    statue_shape(pen, links, 0.41F, mix(face, art_color::ink, 0.32F));
    statue_shape(pen.at({0, -0.045F}), links, 0.365F, face);
    pen.at({0, -0.01F}, 0.19F).diamond(stone_light);
    pen.at({0, -0.05F}, 0.19F).diamond(mix(face, art_color::ink, 0.3F));
    if (cracks >= 1) paint_crack(pen.at({}, 1, 0.3F));
    if (cracks < 2) return;
    paint_crack(pen.at({-0.12F, 0.08F}, 0.8F, 3.5F).stretched(-1, 1));
    paint_crack(pen.at({0.2F, 0.14F}, 0.5F, 1.9F));
}

void paint_mine(const Pen& pen, int fuse) {
    const bool lit = fuse > 0;
    pen.star({}, 8, 0.53F, 0.26F, lit ? art_color::gold : art_color::steel);
    pen.circle({}, 0.36F, art_color::ink);
    if (lit) {
        pen.circle({}, 0.33F, {rgb(0xFF4B3A), rgb(0xB80F24), {-0.1F, -0.12F}, 0.45F});
        return paint_numeral(pen.at({}, 0.44F), fuse, white);
    }
    pen.circle({}, 0.33F, {rgb(0x747C9E), rgb(0x2C2F48), {-0.12F, -0.14F}, 0.42F});
    pen.circle({}, 0.15F, art_color::ink);
    pen.circle({}, 0.11F, {rgb(0xFF9A8A), art_color::red, {-0.03F, -0.03F}, 0.09F});
    paint_glint(pen, {-0.18F, -0.18F}, 0.075F);
}

/// Warning stripes, which grow bolder as the fuse burns down.
void paint_danger_cell(const Pen& pen, int fuse) {
    const float heat = 1 - real(fuse - 1) / 4;
    paint_round_square(pen, {}, 0.48F, 0.1F, rgb(0xF01E2C).faded(0.25F + 0.55F * heat));
    for (const float shift : {-0.4F, 0.F, 0.4F}) {
        const float half = 0.35F - std::abs(shift) / 2;
        pen.at({shift / 2, shift / 2})
            .line({-half, half}, {half, -half}, 0.1F, art_color::gold.faded(heat));
    }
}

/// A flash that swells to fill its unit square, and breaks up into puffs of smoke.
void paint_blast(const Pen& pen, float phase) {
    const float swell = 0.75F + 0.25F * ramp(0, 0.2F, phase);
    const float fire = 1 - ramp(0.2F, 0.7F, phase);
    const Color smoke = mix(rgb(0xFF7A2B), rgb(0xD9D2D6), ramp(0.2F, 0.6F, phase));
    for (int i = 0; i < 9; ++i) {
        const float size = (i % 2 == 0 ? 0.19F : 0.14F) * (1 - ramp(0.5F, 1.05F, phase));
        pen.circle(Vec::at_angle(2 * pi * real(i) / 9) * (0.24F + 0.26F * phase), size * swell,
                   smoke);
    }
    const Pen flash = pen.at({}, swell * fire, 0.3F * phase);
    if (fire <= 0) return;
    flash.star({}, 10, 0.66F, 0.38F, art_color::red);
    flash.star({}, 10, 0.52F, 0.3F, art_color::gold);
    flash.star({}, 7, 0.3F, 0.18F, white);
}

void paint_toadstool(const Pen& pen) {
    pen.blob({{-0.14F, -0.1F},
              {0.14F, -0.1F},
              {0.24F, 0.34F},
              {0.2F, 0.47F},
              {-0.2F, 0.47F},
              {-0.24F, 0.34F}},
             {art_color::cream, rgb(0xD9C8B0), {-0.08F, 0.25F}, 0.36F});
    pen.ellipse({0, 0.07F}, {0.4F, 0.09F}, 0, rgb(0x54207D));
    pen.blob({{-0.52F, 0.1F},
              {-0.42F, -0.26F},
              {-0.18F, -0.46F},
              {0.18F, -0.46F},
              {0.42F, -0.26F},
              {0.52F, 0.1F},
              {0, 0.08F}},
             {rgb(0xD977FF), rgb(0x8A2BD1), {-0.14F, -0.3F}, 0.55F});
    constexpr Color spot = rgb(0xDFFF6B);
    pen.circle({-0.24F, -0.12F}, 0.085F, spot);
    pen.circle({0.02F, -0.29F}, 0.095F, spot);
    pen.circle({0.26F, -0.09F}, 0.075F, spot);
    pen.circle({0.02F, -0.04F}, 0.045F, spot);
    pen.curve({-0.17F, 0.24F}, {0, 0.33F}, {0.17F, 0.24F}, 0.06F, rgb(0xC9A3E0));
}

/// Any fruit ends as the same slumped heap.
void paint_rotten_fruit(const Pen& pen) {
    pen.ellipse({0, 0.36F}, {0.49F, 0.11F}, 0, rgb(0x4A4A1C));
    pen.curve({0, -0.24F}, {0.02F, -0.48F}, {0.2F, -0.4F}, 0.075F, rgb(0x5C3D22));
    pen.blob({{0, -0.22F},
              {0.26F, -0.38F},
              {0.44F, -0.06F},
              {0.5F, 0.42F},
              {0, 0.42F},
              {-0.5F, 0.42F},
              {-0.46F, -0.14F},
              {-0.22F, -0.42F}},
             {rgb(0xB59C42), rgb(0x6B5526), {-0.12F, -0.12F}, 0.6F});
    for (const Vec at : {Vec{-0.24F, -0.22F}, Vec{-0.33F, -0.12F}, Vec{0.33F, 0.26F}})
        pen.circle(at, 0.085F, rgb(0xB9DDB0));
    paint_crossed_eyes(pen.at({0.01F, 0.03F}, 0.155F), art_color::cream);
    pen.curve({-0.11F, 0.29F}, {0, 0.17F}, {0.12F, 0.29F}, 0.05F, art_color::ink);
}

}  // namespace serpiente
