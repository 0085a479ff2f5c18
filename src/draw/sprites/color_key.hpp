#pragma once

#include "draw/paint/image.hpp"

// Colour keying: in an image that has no transparency, one colour stands for it.

namespace serpiente {

/// Makes every pixel of the `key` colour transparent. In a `lossy` image the key has bled into the
/// pixels next to it, and is taken out of those too.
void remove_color_key(Image& image, Color key, bool lossy);

/// Undoes that bleeding alone. Each pixel near a transparent one, or near the image's edge, is left
/// with no more of the key's hue than its neighbours have.
void remove_key_tint(Image& image, Color key);

}  // namespace serpiente
