#pragma once

#include "draw/paint/pen.hpp"

// Portals and exits of one letter match in both colour and emblem. The pen's unit is a cell.

namespace serpiente {

/// A whirlpool that is `size` cells large. One that is `one_way` has arrows that point into it.
void paint_portal(const Pen& pen, Vec size, int letter, bool one_way);

/// Its dark middle, which goes over a snake.
void paint_portal_hole(const Pen& pen, Vec size, int letter);

/// The end of a one-way portal, whose arrows point out of it.
void paint_exit(const Pen& pen, int letter);

/// One dot of the trail from a portal to where it leads.
void paint_trail_dot(const Pen& pen, int letter);

/// The cell where a head will come out, going along x. It reaches 0.7 from the origin.
void paint_landing(const Pen& pen, int letter);

}  // namespace serpiente
