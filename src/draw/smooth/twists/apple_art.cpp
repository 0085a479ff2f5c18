#include "draw/smooth/pictures.hpp"
#include "draw/smooth/twists/art.hpp"

namespace serpiente {

/// A spiked steel plate on each deadly side.
void paint_shields(const Pen& pen, unsigned sides) {
    for (const Direction side : all_directions) {
        if ((sides & bits(side)) == 0) continue;
        const Pen plate = pen.at({}, 1, Vec::of(side).angle());
        for (const float y : {-0.25F, 0.F, 0.25F}) {
            const float root = y == 0 ? 0.52F : 0.48F;
            plate.polygon({{root, y - 0.1F}, {root + 0.21F, 1.1F * y}, {root, y + 0.1F}}, white);
        }
        plate.curve({0.39F, -0.36F}, {0.54F, 0}, {0.39F, 0.36F}, 0.18F, rgb(0x5F7FB8));
        plate.curve({0.41F, -0.35F}, {0.56F, 0}, {0.41F, 0.35F}, 0.09F, art_color::steel);
    }
}

void paint_wings(const Pen& pen, float phase) {
    const float lift = -0.3F - 0.5F * std::sin(2 * pi * phase);
    for (const float side : {-1.F, 1.F}) {
        const Pen wing = pen.stretched(side, 1).at({0.26F, -0.02F}, 1, lift);
        wing.line({0, 0.08F}, {0.27F, 0.2F}, 0.16F, rgb(0xB9D4F5));
        wing.line({0, 0.02F}, {0.41F, 0.06F}, 0.17F, rgb(0xDFECFF));
        wing.curve({0, -0.02F}, {0.2F, -0.16F}, {0.53F, -0.11F}, 0.18F, white);
    }
}

void paint_magnet(const Pen& pen, Color color) {
    pen.arc({-0.04F, 0}, 0.29F, pi / 2, 3 * pi / 2, 0.26F, color);
    for (const float y : {-0.29F, 0.29F}) {
        const auto bar = [&](float from, float to, Color color) {
            pen.polygon({{from, y - 0.13F}, {to, y - 0.13F}, {to, y + 0.13F}, {from, y + 0.13F}},
                        color);
        };
        bar(-0.04F, 0.24F, color);
        bar(0.22F, 0.45F, rgb(0xEAF2FF));
    }
    pen.arc({-0.04F, 0}, 0.33F, 1.1F * pi, 1.45F * pi, 0.06F, white.faded(0.6F));
}

/// A small magnet, and waves that run out from it along x.
void paint_magnet_pull(const Pen& pen, float phase) {
    paint_magnet(pen.at({-0.2F, 0}, 0.54F), rgb(0x3D8BFF));
    for (const float wave : {phase / 2, (phase + 1) / 2})
        pen.arc({-0.2F, 0}, 0.42F + 0.44F * wave, -0.5F, 0.5F, 0.09F * hump(wave), rgb(0xBFF2FF));
}

/// A ring that runs out, and wisps of a bad smell.
void paint_rot_warning(const Pen& pen, float life) {
    constexpr Color smell = rgb(0xD6EE5A);
    pen.arc({}, 0.58F, -pi / 2, -pi / 2 + 2 * pi * life, 0.1F, rgb(0xFF9F1A));
    for (const float x : {-0.3F, 0.3F}) {
        pen.curve({x, -0.62F}, {x + 0.1F, -0.69F}, {x, -0.76F}, 0.06F, smell);
        pen.curve({x, -0.76F}, {x - 0.1F, -0.83F}, {x, -0.9F}, 0.06F, smell);
    }
}

void paint_halo(const Pen& pen) {
    constexpr Color glow = rgb(0xFFE9A0);
    for (const float radius : {0.98F, 0.8F, 0.62F})
        pen.circle({}, radius, {glow.faded(0.3F), glow.faded(0), {}, radius});
}

}  // namespace serpiente
