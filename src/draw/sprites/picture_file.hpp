#pragma once

#include <string_view>

#include "draw/paint/image.hpp"

// Reading a theme's images. Both functions throw Error, naming `source` and the cause.

namespace serpiente {

/// The size of a PNG or JPEG, so that one that is too large can be refused without decoding it.
Point picture_size(std::string_view bytes, std::string_view source);

Image decode_picture(std::string_view bytes, std::string_view source);

}  // namespace serpiente
