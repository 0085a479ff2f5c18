#pragma once

#include "draw/smooth/snake_view.hpp"
#include "draw/smooth/twists/stamps.hpp"

namespace serpiente {

/// Adds the stamps that show what twists are doing to a snake: the holes of its warps, and signs
/// round its head.
void add_snake_signs(const Frame& frame, const Snake& snake, const SnakeView& view,
                     float seconds_played, std::vector<Stamp>& stamps);

}  // namespace serpiente
