#pragma once

#include "draw/paint/pen.hpp"
#include "draw/smooth/style.hpp"

// The smooth themes' drawings. Each is centred on its pen's origin and about one unit across.

namespace serpiente {

/// The apple stays inside its unit square.
void paint_apple(const Pen& pen, const SmoothStyle& style);

void paint_cherries(const Pen& pen);

/// An extra's fruit, inside a ring that shows the part of its life that is left.
void paint_extra(const Pen& pen, std::size_t look, float life, const SmoothStyle& style);

/// The main colour of that fruit.
Color fruit_color(std::size_t look);

// These two reach one unit from the origin.
void paint_leaf(const Pen& pen, Color color);
void paint_blossom(const Pen& pen, Color color);

/// The shine on a fruit.
void paint_glint(const Pen& pen, Vec at, float size);

void paint_star(const Pen& pen);
void paint_clock(const Pen& pen);
void paint_trophy(const Pen& pen);
void paint_crown(const Pen& pen);
void paint_ghost(const Pen& pen);

}  // namespace serpiente
