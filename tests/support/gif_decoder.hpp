#pragma once

#include <string_view>
#include <vector>

#include "draw/paint/image.hpp"

namespace serpiente {

struct GifFrame {
    Image picture;  ///< As it is seen, over the frames before it.
    int milliseconds = 0;
};

/// Reads a GIF with stb, which shares no code with the library that writes them. It gives no frames
/// if it cannot.
std::vector<GifFrame> decode_gif(std::string_view bytes);

}  // namespace serpiente
