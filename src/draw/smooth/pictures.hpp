#pragma once

#include "draw/paint/pen.hpp"
#include "draw/smooth/style.hpp"

// The smooth themes' drawings. Each is centred on its pen's origin and about one unit across.

namespace serpiente {

/// It never leaves its unit square.
void paint_apple(const Pen& pen, const Style& style);

/// An extra's fruit, inside a ring that shows the part of its life that is left.
void paint_extra(const Pen& pen, int kind, float life, const Style& style);

/// The colour of the sparks that fly when an extra of this kind, or an apple if -1, is eaten.
Color juice_color(int kind);

// Portals are as large as their rectangle. Twins match in both colour and emblem.
void paint_portal(const Pen& pen, Vec size, int letter);
void paint_portal_depths(const Pen& pen, Vec size, int letter);
void paint_exit(const Pen& pen, int letter);

// These three reach one unit from the origin.
void paint_leaf(const Pen& pen, Color color);
void paint_diamond(const Pen& pen, Color color);
void paint_blossom(const Pen& pen, Color color);

void paint_star(const Pen& pen);
void paint_clock(const Pen& pen);
void paint_trophy(const Pen& pen);
void paint_crown(const Pen& pen);
void paint_ghost(const Pen& pen);

}  // namespace serpiente
