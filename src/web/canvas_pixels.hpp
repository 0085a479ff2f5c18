#pragma once

#include <cstdint>

#include "draw/paint/image.hpp"

namespace serpiente {

/// Part of an image with red and blue swapped, as a canvas wants them. It lasts until the next
/// call.
const std::uint32_t* for_canvas(const Image& image, Rect part);

}  // namespace serpiente
