#include "draw/sprites/color_key.hpp"

#include <array>

namespace serpiente {
namespace {

constexpr float strict_tolerance = 28;
constexpr float loose_tolerance = 100;
constexpr int bleed = 3;  // In pixels. A JPEG keeps colour at half the resolution of brightness.

using Levels = std::array<float, 3>;

Levels levels_of(Color c) { return {real(c.red()), real(c.green()), real(c.blue())}; }

float distance(Color a, Color b) {
    const auto [r, g, blue] = levels_of(a);
    return std::max({std::abs(r - real(b.red())), std::abs(g - real(b.green())),
                     std::abs(blue - real(b.blue()))});
}

/// The pixels within `reach` of one.
Rect neighbourhood(const Image& image, Point p, int reach) {
    return Rect{p.x, p.y, 1, 1}.grown(reach) & image.bounds();
}

bool is_near_a_hole(const Image& image, Point p, int reach) {
    bool found = false;
    for_each_point(neighbourhood(image, p, reach),
                   [&](Point q) { found = found || image.at(q).alpha() == 0; });
    return found;
}

/// Replaces each opaque pixel with what `change` makes of it, given the image as it was.
void repaint(Image& image, auto change) {
    const Image before = image;
    for_each_point(image.bounds(), [&](Point p) {
        if (before.at(p).alpha() != 0) image.at(p) = change(before.at(p), before, p);
    });
}

}  // namespace

void remove_key_tint(Image& image, Color key) {
    Levels hue = levels_of(key);
    const float grey = (hue[0] + hue[1] + hue[2]) / 3;
    for (float& level : hue) level -= grey;
    const float strength = hue[0] * hue[0] + hue[1] * hue[1] + hue[2] * hue[2];
    if (strength < strict_tolerance * strict_tolerance) return;
    const auto tint_of = [&](Color c) {
        const Levels levels = levels_of(c);
        return (levels[0] * hue[0] + levels[1] * hue[1] + levels[2] * hue[2]) / strength;
    };

    repaint(image, [&](Color c, const Image& before, Point p) {
        if (before.bounds().grown(-bleed).contains(p) && !is_near_a_hole(before, p, bleed))
            return c;
        float own = tint_of(c);
        for_each_point(neighbourhood(before, p, bleed), [&](Point q) {
            if (before.at(q).alpha() != 0) own = std::min(own, tint_of(before.at(q)));
        });
        const float excess = std::max(0.F, tint_of(c) - std::max(own, 0.F));
        const auto channel = [&](std::size_t i) {
            return static_cast<std::uint32_t>(
                std::clamp(levels_of(c).at(i) - excess * hue.at(i), 0.F, 255.F));
        };
        return rgb(channel(0) << 16U | channel(1) << 8U | channel(2));
    });
}

void remove_color_key(Image& image, Color key, bool lossy) {
    repaint(image, [&](Color c, const Image&, Point) {
        return distance(c, key) <= strict_tolerance ? Color{} : c;
    });
    if (!lossy) return;
    for (int pass = 0; pass < bleed; ++pass) {
        repaint(image, [&](Color c, const Image& before, Point p) {
            return distance(c, key) <= loose_tolerance && is_near_a_hole(before, p, 1) ? Color{}
                                                                                       : c;
        });
    }
    remove_key_tint(image, key);
}

}  // namespace serpiente
