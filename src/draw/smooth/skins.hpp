#pragma once

#include <span>

#include "draw/smooth/style.hpp"

namespace serpiente {

/// A skin's colour at a `tone`, which runs from 0 at the head to 1 at the tail.
Color color_along(const Skin& skin, float tone);

/// Lightens a snake that would be lost on a dark floor.
void lighten_against(Color floor, Skin& skin);

/// A style with the player's choices. The snake whose colour is nearest to the chosen one, and the
/// snake that has the chosen markings, get those that the first snake has given up.
SmoothStyle with_choices(SmoothStyle style, SnakeStyle choices);

/// A style in which each snake has what its look would give the first. The usual colour or markings
/// give way to others where they would be taken for those that someone has chosen.
SmoothStyle with_looks(const SmoothStyle& usual, std::span<const SnakeStyle> looks);

}  // namespace serpiente
