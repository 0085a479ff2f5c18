#pragma once

#include "draw/paint/pen.hpp"
#include "draw/smooth/tube.hpp"

// What tells the six snakes apart: a colour, and stripes along the body or a mark on every cell.

namespace serpiente {

TubeLook look_of(const Style& style, int snake, float unit);

[[nodiscard]] constexpr bool has_marks(int snake) { return snake == 0 || snake >= 3; }

/// One cell's mark. The pen points along the body, and its unit is the body's radius.
void paint_mark(const Pen& pen, int snake, bool odd_cell, Color color);

/// A straight snake three cells long, with its head's centre at that pixel.
void paint_specimen(Canvas canvas, Vec head, Direction facing, int snake, const TubeLook& look);

}  // namespace serpiente
