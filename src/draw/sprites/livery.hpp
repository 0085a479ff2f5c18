#pragma once

#include "draw/paint/image.hpp"

namespace serpiente {

/// Makes a sprite of the first snake into one of another: greens change hue, and a pattern is
/// added so that colour is never the only difference.
void dress(Image& sprite, int snake, bool patterned);

}  // namespace serpiente
