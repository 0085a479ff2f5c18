#pragma once

#include "draw/paint/image.hpp"

namespace serpiente {

/// Makes every pixel of the `key` colour transparent. In a `lossy` image the key has bled into the
/// pixels next to it, and is taken out of those too.
void key_out(Image& image, Color key, bool lossy);

}  // namespace serpiente
