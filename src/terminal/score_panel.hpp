#pragma once

#include "play/scene.hpp"
#include "terminal/surface.hpp"

namespace serpiente::terminal {

/// Draws the panel's fields, which spread over the board's width, or over more if they need it.
/// A second row is for the snakes' health. Sooner than cut names short, they take some
/// `free_columns` from the right of the area.
void draw_score_panel(Surface& surface, const Scene& scene, Area area, int board_width,
                      int free_columns);

}  // namespace serpiente::terminal
