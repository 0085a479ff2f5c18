#pragma once

#include "draw/paint/image.hpp"

namespace serpiente {

/// Makes every pixel of the `key` colour transparent. In a `lossy` image the key has bled into the
/// pixels next to it, and is taken out of those too.
void key_out(Image& image, Color key, bool lossy);

/// Takes from each pixel near a hole or a side as much of the key's hue as it has more than its
/// neighbours.
void remove_tint(Image& image, Color key);

}  // namespace serpiente
