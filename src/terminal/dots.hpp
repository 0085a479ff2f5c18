#pragma once

#include <functional>

#include "terminal/surface.hpp"
#include "terminal/survey.hpp"

// Pictures made of half blocks: a character is two square dots, one above the other.

namespace serpiente::terminal {

/// Draws `size` dots. `color_at` gives `same_color` where there is none.
void draw_dots(Surface& surface, Point corner, Point size,
               const std::function<Color(Point)>& color_at);

/// Draws a board of `cells` spots, each of them `scale` dots wide and high.
void draw_in_dots(Surface& surface, Point corner, int scale, Point cells,
                  std::span<const Spot> spots);

inline Color lawn_at(const Palette& palette, Point cell) {
    return (cell.x + cell.y) % 2 == 0 ? palette.lawn : palette.other_lawn;
}

inline Color portal_color(const Palette& palette, const Spot& spot) {
    return palette.portals.at(static_cast<std::size_t>(spot.number) % palette.portals.size());
}

inline const Skin& skin_of(const Palette& palette, const Spot& spot) {
    return palette.skins.at(static_cast<std::size_t>(spot.number));
}

inline Color body_color(const Skin& skin, const Spot& spot) {
    return spot.age / 2 % 2 == 0 ? skin.body : skin.band;
}

}  // namespace serpiente::terminal
