#pragma once

#include "draw/smooth/snake_view.hpp"
#include "draw/smooth/twists/decals.hpp"

namespace serpiente {

/// Adds the decals that show what twists are doing to a snake: the holes of its warps, and signs
/// round its head.
void add_snake_signs(const Frame& frame, const Snake& snake, const SnakeView& view,
                     float seconds_played, std::vector<Decal>& decals);

}  // namespace serpiente
