#pragma once

#include "draw/paint/pen.hpp"
#include "draw/smooth/style.hpp"

namespace serpiente {

/// A style's fruit, which stays inside the unit square round the pen's origin.
void paint_food(const Pen& pen, const SmoothStyle& style);

/// The colour of the drops that fly when it is eaten.
Color juice_color(const SmoothStyle& style);

}  // namespace serpiente
