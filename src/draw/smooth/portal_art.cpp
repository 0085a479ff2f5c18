#include "draw/smooth/portal_art.hpp"

#include <array>
#include <vector>

#include "core/tile_grid.hpp"

namespace serpiente {
namespace {

constexpr Color hole_color = rgb(0x150F2E);

/// A portal's colour, and its emblem as arguments for Pen::star.
struct PortalStyle {
    Color color;
    int points;
    float inner;
    float angle;
};

PortalStyle portal_style(int letter) {
    constexpr std::array<PortalStyle, Tile::portal_letters> styles{
        {{rgb(0x22D3F5), 4, 0.4F, 0},
         {rgb(0xFF9330), 3, 0, 0},
         {rgb(0xF75FD0), 24, 0, 0},
         {rgb(0xFFE14D), 4, 0, pi / 4},
         {rgb(0xFF5252), 5, 0.45F, 0},
         {rgb(0x5B8CFF), 3, 0, pi},
         {rgb(0x63F08A), 4, 0, 0},
         {rgb(0xB07CFF), 4, 0.35F, pi / 4},
         {rgb(0xF2F2F2), 8, 0.55F, 0},
         {rgb(0x19B8A0), 3, 0.25F, 0}}};
    return styles.at(static_cast<std::size_t>(letter));
}

void emblem(const Pen& pen, int letter, Color color) {
    const PortalStyle shape = portal_style(letter);
    pen.at({}, 1, shape.angle)
        .star({}, shape.points, shape.points > 8 ? 0.72F : 1, shape.inner, color);
}

/// A disc, or for a long portal a shape with round ends, this far inside the portal's rectangle.
void portal_shape(const Pen& pen, Vec size, float inset, const Ink& ink) {
    const float width = std::min(size.x, size.y);
    const Vec half{(size.x - width) / 2, (size.y - width) / 2};
    if (size.x == size.y) return pen.circle({}, width * (0.5F - inset), ink);
    pen.line(Vec{} - half, half, width * (1 - 2 * inset), ink);
}

/// A crescent that winds from outside a portal's rim to its middle.
void spiral_arm(const Pen& pen, float width, Color color) {
    constexpr int steps = 14;
    std::vector<Vec> corners;
    for (int i = -steps; i < steps; ++i) {
        const float t = real(std::abs(i)) / steps;
        const float swell = (i < 0 ? -width : width) * hump(t);
        corners.push_back(Vec::at_angle(2.9F * t) * (mix(0.64F, 0.2F, t) + swell));
    }
    pen.polygon(corners, color);
}

/// An arrowhead with a dark edge, which points along x.
void portal_arrow(const Pen& pen, Color color) {
    const Pen turned = pen.at({}, 1, pi / 2);
    turned.star({}, 3, 1.55F, 0, hole_color);
    turned.star({}, 3, 1, 0, color);
}

}  // namespace

void paint_portal(const Pen& pen, Vec size, int letter, bool one_way) {
    constexpr int arms = 5;
    const Color color = portal_style(letter).color;
    const float width = std::min(size.x, size.y);
    for (const float glow : {0.2F, 0.13F, 0.06F})
        portal_shape(pen, size, -glow / width, color.faded(0.26F));
    portal_shape(pen, size, 0, mix(color, hole_color, 0.8F));

    // A long portal is a row of whirls. A large one reaches no farther out than a small one.
    const Vec half{(size.x - width) / 2, (size.y - width) / 2};
    const int gaps = rounded(std::ceil(2 * half.length() / width));
    for (int i = 0; i <= gaps; ++i) {
        const Vec centre = half * (2 * real(i) / real(std::max(gaps, 1)) - 1);
        const Pen whirl = pen.at(centre, 0.8F * width + 0.2F);
        for (int arm = 0; arm < arms; ++arm) {
            const Pen turned = whirl.at({}, 1, 2 * pi * real(arm) / arms);
            spiral_arm(turned, 0.09F, mix(color, hole_color, 0.6F));
            spiral_arm(turned, 0.062F, color);
            spiral_arm(turned, 0.014F, mix(color, white, 0.75F));
        }
    }
    if (!one_way) return;
    for (const Direction way : all_directions) {
        const Vec out = Vec::of(way);
        portal_arrow(pen.at({out.x * size.x * 0.52F, out.y * size.y * 0.52F}, 0.13F + 0.02F * width,
                            out.angle() + pi),
                     white);
    }
}

void paint_portal_hole(const Pen& pen, Vec size, int letter) {
    portal_shape(pen, size, 0.14F, hole_color.faded(0.25F));
    portal_shape(pen, size, 0.2F, hole_color.faded(0.45F));
    portal_shape(pen, size, 0.25F, hole_color);
    emblem(pen.at({}, 0.19F * std::min(size.x, size.y)), letter,
           mix(portal_style(letter).color, white, 0.45F));
}

void paint_exit(const Pen& pen, int letter) {
    const Color color = portal_style(letter).color;
    pen.circle({}, 0.68F, {color.faded(0.9F), color.faded(0), {}, 0.68F});
    for (const Direction way : all_directions)
        portal_arrow(pen.at(Vec::of(way) * 0.44F, 0.14F, Vec::of(way).angle()), white);
    pen.circle({}, 0.33F, hole_color);
    pen.circle({}, 0.29F, {mix(color, white, 0.6F), color, {}, 0.29F});
    emblem(pen.at({}, 0.2F), letter, hole_color);
}

void paint_trail_dot(const Pen& pen, int letter) {
    pen.circle({}, 0.12F, hole_color.faded(0.55F));
    pen.circle({}, 0.085F, portal_style(letter).color);
}

void paint_landing(const Pen& pen, int letter) {
    const Color color = portal_style(letter).color;
    pen.circle({}, 0.69F, color.faded(0.3F));
    pen.circle({}, 0.5F, hole_color);
    pen.circle({}, 0.45F, white);
    pen.circle({}, 0.38F, color);
    pen.polygon({{0.3F, 0}, {-0.18F, 0.25F}, {-0.07F, 0}, {-0.18F, -0.25F}}, hole_color);
}

}  // namespace serpiente
