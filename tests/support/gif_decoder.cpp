#include "support/gif_decoder.hpp"

#include <memory>

// The game's own copy of stb cannot read GIFs, so this file has a private one that does.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_GIF
#include <stb_image.h>

namespace serpiente {

std::vector<GifFrame> decode_gif(std::string_view bytes) {
    Point size;
    int count = 0;
    int* times = nullptr;
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                  static_cast<int>(bytes.size()), &times, &size.x, &size.y, &count,
                                  nullptr, 4),
        stbi_image_free);
    if (!rgba) return {};

    std::vector<GifFrame> frames;
    const stbi_uc* next = rgba.get();
    for (int i = 0; i < count; ++i) {
        Image picture(size.x, size.y);
        Color* pixel = &picture.at(0, 0);
        for (const stbi_uc* end = next + 4 * picture.pixels().size(); next != end; next += 4)
            pixel++->argb = next[3] << 24U | next[0] << 16U | next[1] << 8U | next[2];
        frames.push_back({std::move(picture), times[i]});
    }
    stbi_image_free(times);
    return frames;
}

}  // namespace serpiente
