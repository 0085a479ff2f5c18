#include "draw/smooth/pictures.hpp"
#include "draw/smooth/twists/art.hpp"

namespace serpiente {
namespace {

/// A small snake that rears up, with its head towards x.
void rearing_snake(const Pen& pen, Color color) {
    pen.curve({-0.02F, -0.26F}, {-0.28F, -0.14F}, {-0.04F, 0.06F}, 0.19F, color);
    pen.curve({-0.04F, 0.06F}, {0.2F, 0.3F}, {-0.14F, 0.38F}, 0.17F, color);
    pen.ellipse({0.02F, -0.29F}, {0.2F, 0.15F}, 0.15F, color);
    pen.circle({0.04F, -0.32F}, 0.05F, art_color::ink);
}

void mirror_symbol(const Pen& pen) {
    rearing_snake(pen.at({-0.3F, 0}, 0.95F), rgb(0x9A8CFF));
    rearing_snake(pen.stretched(-1, 1).at({-0.3F, 0}, 0.95F), rgb(0xE4F3FF));
    pen.line({0, -0.48F}, {0, 0.48F}, 0.05F, rgb(0x2FD4F5));
}

void statue_symbol(const Pen& pen) {
    rearing_snake(pen.at({0.03F, -0.1F}, 0.92F).stretched(1.35F, 1), rgb(0xD3D7E1));
    pen.polygon({{-0.3F, 0.24F}, {0.3F, 0.24F}, {0.3F, 0.4F}, {-0.3F, 0.4F}}, rgb(0x8D92A5));
    pen.line({-0.36F, 0.43F}, {0.36F, 0.43F}, 0.12F, art_color::stone);
}

void flip_symbol(const Pen& pen) {
    paint_floor_arrow(pen.at({0.05F, -0.24F}, 1.2F).stretched(1, 0.66F), rgb(0xFF8A3D));
    paint_floor_arrow(pen.at({-0.05F, 0.24F}, 1.2F, pi).stretched(1, 0.66F), rgb(0x9A8CFF));
}

void shield_symbol(const Pen& pen) {
    const auto shape = [](const Pen& at, const Ink& ink) {
        at.blob({{0, -0.5F},
                 {0, -0.5F},
                 {0.2F, -0.37F},
                 {0.42F, -0.36F},
                 {0.42F, -0.36F},
                 {0.44F, 0.22F},
                 {0, 0.5F},
                 {0, 0.5F},
                 {-0.44F, 0.22F},
                 {-0.42F, -0.36F},
                 {-0.42F, -0.36F},
                 {-0.2F, -0.37F}},
                ink);
    };
    shape(pen, art_color::steel);
    shape(pen.at({}, 0.76F), {rgb(0x5FA2FF), rgb(0x2B5CC9), {-0.2F, -0.2F}, 0.7F});
    pen.star({0, -0.02F}, 4, 0.22F, 0.08F, white);
}

void dark_symbol(const Pen& pen) {
    constexpr Color sky = rgb(0x2A2F6E);
    pen.circle({}, 0.5F, rgb(0x7F8CF0));
    pen.circle({}, 0.45F, sky);
    pen.circle({-0.04F, 0.02F}, 0.32F, rgb(0xFFE98A));
    pen.circle({0.11F, -0.08F}, 0.27F, sky);
    pen.star({0.17F, -0.1F}, 4, 0.15F, 0.05F, white);
}

void arrow_symbol(const Pen& pen) {
    constexpr Color color = rgb(0xC4FFF0);
    pen.line({-0.3F, 0.38F}, {-0.3F, 0.1F}, 0.23F, color);
    pen.arc({-0.04F, 0.1F}, 0.26F, pi, 1.5F * pi, 0.23F, color);
    pen.line({-0.04F, -0.16F}, {0.14F, -0.16F}, 0.23F, color);
    pen.polygon({{0.1F, -0.5F}, {0.5F, -0.16F}, {0.1F, 0.18F}}, color);
}

void power_symbol(const Pen& pen) {
    pen.polygon({{0.24F, -0.52F},
                 {0.1F, -0.12F},
                 {0.38F, -0.12F},
                 {-0.22F, 0.52F},
                 {-0.07F, 0.1F},
                 {-0.36F, 0.1F},
                 {-0.04F, -0.52F}},
                {rgb(0xFFF6B8), rgb(0xFFB01F), {-0.05F, -0.25F}, 0.6F});
}

void faster_symbol(const Pen& pen) {
    const auto chevron = [&](float x, Color color) {
        for (const float y : {-0.3F, 0.3F}) pen.line({x - 0.13F, y}, {x + 0.11F, 0}, 0.21F, color);
    };
    chevron(-0.22F, rgb(0xFF9F3D));
    chevron(0.23F, rgb(0xFF5247));
}

void warp_symbol(const Pen& pen) {
    constexpr Color color = rgb(0x2FD4F5);
    pen.ellipse({}, {0.44F, 0.52F}, 0.4F, color);
    pen.ellipse({}, {0.35F, 0.43F}, 0.4F, rgb(0x1B2470));
    for (int third = 0; third < 3; ++third) {
        pen.at({}, 1, 2 * pi * real(third) / 3)
            .curve({0.05F, 0}, {0.3F, -0.1F}, {0.24F, 0.3F}, 0.085F, third == 0 ? white : color);
    }
}

}  // namespace

void paint_twist_symbol(const Pen& pen, TwistId twist) {
    switch (twist) {
        case TwistId::zen:
            return paint_lotus(pen);
        case TwistId::walls:
            return paint_stone(pen, false);
        case TwistId::warp:
            return warp_symbol(pen);
        case TwistId::poison:
            return paint_toadstool(pen);
        case TwistId::mirror:
            return mirror_symbol(pen);
        case TwistId::keys:
            return paint_key(pen, 0);
        case TwistId::magnet:
            return paint_magnet(pen.at({-0.04F, 0.04F}, 0.92F, -pi / 4), art_color::red);
        case TwistId::statues:
            return statue_symbol(pen);
        case TwistId::wings:
            paint_wings(pen.at({0, 0.06F}, 0.68F), 0.15F);
            return paint_apple(pen.at({0, 0.14F}, 0.62F), garden_style);
        case TwistId::mines:
            return paint_mine(pen, 0);
        case TwistId::crates:
            return paint_crate(pen.at({}, 1.06F), 0);
        case TwistId::flip:
            return flip_symbol(pen);
        case TwistId::shields:
            return shield_symbol(pen);
        case TwistId::dark:
            return dark_symbol(pen);
        case TwistId::arrows:
            return arrow_symbol(pen);
        case TwistId::powers:
            return power_symbol(pen);
        case TwistId::rot:
            return paint_rotten_fruit(pen);
        case TwistId::faster:
            return faster_symbol(pen);
    }
}

}  // namespace serpiente
