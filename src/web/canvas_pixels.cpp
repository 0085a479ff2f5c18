// While a list or a board scrolls, every pixel passes through here on every frame. So this file is
// compiled for speed, and its buffer is kept.

#include "web/canvas_pixels.hpp"

#include <vector>

namespace serpiente {

const std::uint32_t* for_canvas(const Image& image, Rect part) {
    static std::vector<std::uint32_t> pixels;
    pixels.resize(std::max(pixels.size(), static_cast<std::size_t>(part.area())));
    std::uint32_t* out = pixels.data();
    for (int y = part.y; y < part.bottom(); ++y, out += part.w) {
        const Color* row = &image.at(part.x, y);
        for (int x = 0; x < part.w; ++x)
            out[x] = (row[x].argb & 0xFF00FF00U) | row[x].blue() << 16U | row[x].red();
    }
    return pixels.data();
}

}  // namespace serpiente
