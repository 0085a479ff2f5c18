#include <array>

#include "draw/smooth/foods.hpp"
#include "draw/smooth/twists/art.hpp"

namespace serpiente {
namespace {

/// A pair's colour, and its emblem as arguments for Pen::star.
struct PairStyle {
    Color color;
    int points;
    float outer;
    float inner;
};

PairStyle pair_style(int look) {
    constexpr std::array<PairStyle, 6> styles{{{rgb(0xFFC933), 5, 1.15F, 0.52F},
                                               {rgb(0x2FD4F5), 16, 0.85F, 0},
                                               {rgb(0xFF70CF), 3, 1.15F, 0},
                                               {rgb(0x5CEB86), 4, 1.1F, 0},
                                               {rgb(0xFF8A3D), 4, 1.25F, 0.36F},
                                               {rgb(0xB99AFF), 8, 1.15F, 0.6F}}};
    return styles.at(static_cast<std::size_t>(look) % styles.size());
}

void paint_pair_emblem(const Pen& pen, int look, Color color) {
    const PairStyle style = pair_style(look);
    pen.star({}, style.points, style.outer, style.inner, color);
}

Ink polished(Color color) { return {mix(color, white, 0.5F), color, {-0.25F, -0.25F}, 0.45F}; }

}  // namespace

Color pair_color(int look) { return pair_style(look).color; }

void paint_key(const Pen& pen, int look) {
    const Color color = pair_color(look);
    const Color shaded = mix(color, art_color::ink, 0.22F);
    const Pen shaft = pen.at({}, 1, pi / 4);
    for (const float x : {0.3F, 0.5F}) shaft.line({x, 0}, {x, 0.2F}, 0.12F, shaded);
    shaft.line({}, {0.52F, 0}, 0.16F, color);
    shaft.line({0.1F, -0.03F}, {0.5F, -0.03F}, 0.04F, white.faded(0.6F));
    pen.circle({-0.17F, -0.17F}, 0.3F, polished(color));
    paint_pair_emblem(pen.at({-0.17F, -0.16F}, 0.16F), look, art_color::ink);
}

/// A cage with the fruit behind its bars, and a padlock.
void paint_lock(const Pen& pen, int look, const SmoothStyle& style) {
    const Color color = pair_color(look);
    paint_round_square(pen, {}, 0.47F, 0.14F, mix(color, art_color::ink, 0.3F));
    paint_round_square(pen, {0, -0.02F}, 0.45F, 0.13F, polished(color));
    paint_round_square(pen, {0, -0.02F}, 0.36F, 0.07F, rgb(0x3B3355));
    paint_food(pen.at({0, -0.05F}, 0.66F), style);
    for (const float x : {-0.14F, 0.14F}) pen.line({x, -0.38F}, {x, 0.36F}, 0.055F, color);

    const Pen padlock = pen.at({0.17F, 0.25F});
    padlock.arc({0, -0.19F}, 0.12F, 0.8F * pi, 2.2F * pi, 0.15F, art_color::ink);
    padlock.arc({0, -0.19F}, 0.12F, 0.8F * pi, 2.2F * pi, 0.075F, white);
    paint_round_square(padlock.stretched(1.1F, 0.92F), {}, 0.25F, 0.09F, art_color::ink);
    paint_round_square(padlock.stretched(1.1F, 0.92F), {}, 0.21F, 0.06F, polished(color));
    paint_pair_emblem(padlock.at({0, 0.01F}, 0.14F), look, art_color::ink);
}

void paint_crate(const Pen& pen, int look) {
    constexpr Color frame = rgb(0xF2C183);
    constexpr Color plank = rgb(0xB97436);
    constexpr Color gap = rgb(0x7D4820);
    paint_round_square(pen, {0, 0.02F}, 0.43F, 0.07F, gap);
    paint_round_square(pen.stretched(1, 0.94F), {0, -0.03F}, 0.43F, 0.07F,
                       {frame, art_color::wood, {-0.3F, -0.3F}, 0.8F});
    const Pen face = pen.at({0, -0.03F}).stretched(1, 0.94F);
    paint_round_square(face, {}, 0.31F, 0.02F, plank);
    for (const float y : {-0.29F, -0.1F, 0.1F}) face.line({-0.3F, y}, {0.3F, y}, 0.03F, gap);
    for (const float side : {-1.F, 1.F}) {
        face.line({-0.3F, 0.3F * side}, {0.3F, -0.3F * side}, 0.12F, frame);
        for (const float x : {-0.36F, 0.36F}) face.circle({x, 0.36F * side}, 0.025F, gap);
    }
    pen.circle({0, -0.03F}, 0.235F, art_color::ink);
    paint_pair_emblem(pen.at({0, -0.02F}, 0.17F), look, pair_color(look));
}

/// Four corners for the crate to fit into.
void paint_crate_mark(const Pen& pen, int look) {
    for (int corner = 0; corner < 4; ++corner) {
        const Pen turned = pen.at({}, 1, pi / 2 * real(corner));
        turned.line({0.41F, 0.41F}, {0.2F, 0.41F}, 0.1F, pair_color(look));
        turned.line({0.41F, 0.41F}, {0.41F, 0.2F}, 0.1F, pair_color(look));
    }
    paint_pair_emblem(pen.at({}, 0.21F), look, pair_color(look));
}

void paint_warp_hole(const Pen& pen, int look, float phase) {
    const Color color = pair_color(look);
    pen.circle({}, 0.57F, color);
    pen.circle({}, 0.45F, {art_color::ink, mix(color, art_color::ink, 0.6F), {}, 0.48F});
    for (int third = 0; third < 3; ++third) {
        const float from = 2 * pi * (real(third) + phase) / 3;
        pen.arc({}, 0.51F, from, from + 0.8F, 0.06F, white);
    }
}

void paint_pair_badge(const Pen& pen, int look) {
    pen.circle({}, 0.5F, polished(pair_color(look)));
    paint_pair_emblem(pen.at({0, 0.02F}, 0.34F), look, art_color::ink);
}

}  // namespace serpiente
