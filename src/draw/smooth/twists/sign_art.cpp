#include <array>

#include "draw/smooth/pictures.hpp"
#include "draw/smooth/twists/art.hpp"

namespace serpiente {
namespace {

void paint_scissors(const Pen& pen, Color color) {
    for (const float side : {-1.F, 1.F}) {
        pen.line({0.16F * side, 0.16F}, {-0.25F * side, -0.42F}, 0.14F, color);
        pen.arc({0.24F * side, 0.3F}, 0.14F, 0, 2 * pi, 0.11F, color);
    }
}

void paint_hourglass(const Pen& pen, Color color) {
    for (const float side : {-1.F, 1.F}) {
        pen.polygon({{-0.28F, 0.36F * side},
                     {0.28F, 0.36F * side},
                     {0.24F, 0.2F * side},
                     {0, -0.06F * side},
                     {-0.24F, 0.2F * side}},
                    color);
        pen.line({-0.32F, 0.41F * side}, {0.32F, 0.41F * side}, 0.12F, color);
    }
    pen.polygon({{-0.17F, 0.33F}, {0, 0.12F}, {0.17F, 0.33F}}, art_color::gold);
}

void paint_times_two(const Pen& pen, Color color) {
    for (const float y : {-0.13F, 0.13F})
        pen.line({-0.46F, 0.06F - y}, {-0.2F, 0.06F + y}, 0.13F, color);
    paint_numeral(pen.at({0.2F, 0}, 0.8F), 2, color);
}

}  // namespace

/// Only 1, 2 and 3 are needed.
void paint_numeral(const Pen& pen, int number, Color color) {
    constexpr float width = 0.22F;
    if (number == 1) {
        pen.line({0.05F, -0.4F}, {0.05F, 0.4F}, width, color);
        pen.line({0.05F, -0.4F}, {-0.18F, -0.24F}, width, color);
    } else if (number == 2) {
        pen.arc({0, -0.18F}, 0.23F, 1.08F * pi, 2.22F * pi, width, color);
        pen.line({0.18F, -0.03F}, {-0.24F, 0.4F}, width, color);
        pen.line({-0.24F, 0.4F}, {0.26F, 0.4F}, width, color);
    } else {
        pen.arc({0, -0.21F}, 0.2F, 1.15F * pi, 2.5F * pi, width, color);
        pen.arc({0, 0.2F}, 0.22F, -0.5F * pi, 0.85F * pi, width, color);
    }
}

void paint_floor_arrow(const Pen& pen, Color color) {
    pen.polygon({{0.38F, 0},
                 {0, 0.33F},
                 {0, 0.14F},
                 {-0.34F, 0.14F},
                 {-0.34F, -0.14F},
                 {0, -0.14F},
                 {0, -0.33F}},
                {mix(color, white, 0.6F), color, {0.3F, 0}, 0.5F});
}

void paint_pointer(const Pen& pen) {
    pen.polygon({{0.4F, 0}, {-0.3F, 0.42F}, {-0.12F, 0}, {-0.3F, -0.42F}}, white);
}

void paint_ring(const Pen& pen) { pen.arc({}, 0.85F, 0, 2 * pi, 0.15F, art_color::gold); }

void paint_speed_lines(const Pen& pen, float phase) {
    for (const float side : {-1.F, 1.F}) {
        for (const float lane : {0.F, 1.F}) {
            const float t = std::fmod(phase + 0.5F * lane + 0.25F * (side + 1) / 2, 1.F);
            const Vec middle{0.35F - 0.9F * t, (0.38F + 0.13F * lane) * side};
            const Vec half{0.16F + 0.3F * hump(t), 0};
            pen.line(middle - half, middle + half, 0.085F, white.faded(0.4F + hump(t)));
        }
    }
}

void paint_bubbles(const Pen& pen, float phase) {
    for (int i = 0; i < 3; ++i) {
        const Pen bubble =
            pen.at(Vec::at_angle(2 * pi * (phase + real(i) / 3)) * 0.74F, 0.1F + 0.03F * real(i));
        bubble.circle({}, 1, i == 1 ? rgb(0xDFFF6B) : rgb(0xD977FF));
        paint_glint(bubble, {-0.35F, -0.35F}, 0.4F);
    }
}

void paint_lotus(const Pen& pen) {
    const auto petals = [&](float lean, float length, Color color) {
        for (const float side : {-1.F, 1.F}) {
            const Pen root = pen.at({0, 0.3F}, length, -pi / 2 + lean * side);
            paint_leaf(root.at({1, 0}).stretched(1, 0.9F), color);
        }
    };
    pen.ellipse({0, 0.32F}, {0.42F, 0.11F}, 0, rgb(0x3DC47A));
    petals(1.2F, 0.28F, rgb(0xF768A8));
    petals(0.62F, 0.34F, rgb(0xFFA3CC));
    petals(0, 0.38F, rgb(0xFFE6F1));
}

void paint_u_turn(const Pen& pen, Color color) {
    pen.arc({0.04F, -0.1F}, 0.26F, pi, 2 * pi, 0.19F, color);
    pen.line({0.3F, -0.1F}, {0.3F, 0.34F}, 0.19F, color);
    pen.line({-0.22F, -0.1F}, {-0.22F, 0.1F}, 0.19F, color);
    pen.polygon({{-0.5F, 0.1F}, {0.06F, 0.1F}, {-0.22F, 0.46F}}, color);
}

Color power_color(powers::Power power) {
    constexpr std::array colors{rgb(0x13A05C), rgb(0x1F7FE8), rgb(0xE86A0C), rgb(0xCF2F9E)};
    return colors.at(static_cast<std::size_t>(power));
}

void paint_power(const Pen& pen, powers::Power power, float life) {
    const Color color = power_color(power);
    pen.circle({}, 0.56F, mix(color, art_color::ink, 0.6F));
    pen.arc({}, 0.5F, -pi / 2, -pi / 2 + 2 * pi * std::max(life, 0.001F), 0.12F, art_color::gold);
    pen.circle({}, 0.43F, {mix(color, white, 0.25F), color, {-0.15F, -0.2F}, 0.4F});
    const Pen symbol = pen.at({}, 0.64F);
    switch (power) {
        case powers::Power::halve:
            return paint_scissors(symbol, white);
        case powers::Power::slow:
            return paint_hourglass(symbol, white);
        case powers::Power::double_points:
            return paint_times_two(symbol, white);
        case powers::Power::reverse:
            return paint_u_turn(symbol, white);
    }
}

}  // namespace serpiente
