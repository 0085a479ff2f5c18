#pragma once

#include "draw/paint/pen.hpp"
#include "draw/smooth/tube.hpp"

// What tells the six snakes apart: a colour, and stripes along the body or a mark on every cell.

namespace serpiente {

/// A snake's colours and stripes, for cells of `unit` pixels.
TubeStyle snake_style(const SmoothStyle& style, SnakeId snake, float unit);

/// The first snake's mirror image, which is like glass with a rim of that snake's colour.
TubeStyle mirror_image_style(const SmoothStyle& style, float unit);

[[nodiscard]] constexpr bool has_marks(SnakeId snake) { return snake == 0 || snake >= 3; }

/// One cell's mark. The pen points along the body, and its unit is the body's radius.
void paint_mark(const Pen& pen, SnakeId snake, bool odd_cell, Color color);

/// A sample of a snake: straight, three cells long, and with its head's centre at that pixel.
void paint_snake_swatch(Canvas canvas, Vec head, Direction facing, SnakeId snake,
                        const TubeStyle& tube);

}  // namespace serpiente
