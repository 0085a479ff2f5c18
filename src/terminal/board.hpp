#pragma once

#include "app/scene.hpp"
#include "terminal/surface.hpp"

// A character is about twice as high as wide. So a cell of a board is square if it is `scale`
// columns wide and half as many rows high.

namespace serpiente::terminal {

/// The columns and rows that a board takes up.
constexpr Point size_at(Point cells, int scale) {
    return {cells.x * scale, (cells.y * scale + 1) / 2};
}

/// Draws a maze and the scene's game, if any. Any scale but 2 is drawn in dots, and needs colour.
void draw_board(Surface& surface, Point corner, int scale, const Plan& plan, const Scene& scene);

/// Draws the same at the top of `room`, however small that is. Returns how many rows it took.
int draw_preview(Surface& surface, Area room, const Plan& plan, const Scene& scene);

/// One cell of a snake's body as the board shows it among others.
Line swatch(const Surface& surface, int snake);

}  // namespace serpiente::terminal
