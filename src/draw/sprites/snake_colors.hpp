#pragma once

#include "core/snake_id.hpp"
#include "draw/paint/image.hpp"

namespace serpiente {

/// Sheets hold only the first snake. This makes one of its sprites into another snake's: greens
/// change hue, and a pattern is added so that colour is never the only difference.
void recolor_snake(Image& sprite, SnakeId snake, bool patterned);

}  // namespace serpiente
