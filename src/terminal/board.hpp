#pragma once

#include <functional>

#include "terminal/cell_art.hpp"

// A character is about twice as high as wide. So a cell of a board is square if it is `scale`
// columns wide and half as many rows high. With half blocks, a character is two square dots.

namespace serpiente::terminal {

/// The columns and rows that a board takes up.
constexpr Point size_at(Point cells, int scale) {
    return {cells.x * scale, (cells.y * scale + 1) / 2};
}

/// Draws `size` dots. `color_at` gives `same_color` where there is none.
void draw_dots(Surface& surface, Point corner, Point size,
               const std::function<Color(Point)>& color_at);

/// Draws a maze and the scene's game, if any. Any scale but 2 is drawn in dots, and needs colour.
void draw_board(Surface& surface, Point corner, int scale, const TileGrid& tiles,
                const Scene& scene);

/// Draws the same at the top of `room`, however small that is. Returns how many rows it took.
int draw_preview(Surface& surface, Area room, const TileGrid& tiles, const Scene& scene);

}  // namespace serpiente::terminal
