#pragma once

#include "draw/paint/pen.hpp"
#include "draw/smooth/tube.hpp"

// What tells the six snakes apart: a colour, and lines along the body or a mark on every cell.

namespace serpiente {

/// A snake's colours and markings, for cells of `unit` pixels.
TubeStyle snake_style(const SmoothStyle& style, SnakeId snake, float unit);

/// The first snake's mirror image, which is like glass with a rim of that snake's colour.
TubeStyle mirror_image_style(const SmoothStyle& style, float unit);

/// A snake that is out of the game. It is an empty outline, since others can pass through it.
TubeStyle hollow_style(TubeStyle tube);

/// One cell's mark. The pen points along the body, and its unit is the body's radius.
void paint_mark(const Pen& pen, Markings markings, Color color);

/// The glint on a skin of metal, with the same pen.
void paint_sparkle(const Pen& pen);

/// A sample of a snake: straight, three cells long, and with its head's centre at that pixel.
void paint_snake_swatch(Canvas canvas, Vec head, Direction facing, const TubeStyle& tube);

/// A longer sample, which waves across an area and shows all of a skin's colours. The style's
/// `unit` is ignored.
void paint_waving_snake(Canvas canvas, Rect area, TubeStyle tube);

}  // namespace serpiente
