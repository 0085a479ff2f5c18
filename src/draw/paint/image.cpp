#include "draw/paint/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <array>
#include <memory>

namespace serpiente {
namespace {

const stbi_uc* as_bytes(std::string_view text) {
    return reinterpret_cast<const stbi_uc*>(text.data());
}

/// Resizes rows to `width` and makes them columns, so that doing it twice resizes both ways.
Image resize_and_transpose(const Image& from, int width) {
    Image to(from.height(), width);
    // Lengths are in units that both kinds of pixel are a whole number of.
    const int old_pixel = width;
    const int new_pixel = from.width();
    for (int row = 0; row < from.height(); ++row) {
        for (int i = 0; i < width; ++i) {
            const int start = i * new_pixel;
            const int end = start + new_pixel;
            std::array<std::uint32_t, 4> sums{};
            for (int old = start / old_pixel; old * old_pixel < end; ++old) {
                const auto overlap = static_cast<std::uint32_t>(
                    std::min(end, (old + 1) * old_pixel) - std::max(start, old * old_pixel));
                for (unsigned c = 0; c < 4; ++c) {
                    sums[c] += (from.at(old, row).argb >> (8 * c) & 255U) * overlap;
                }
            }
            const auto total = static_cast<std::uint32_t>(new_pixel);
            for (unsigned c = 0; c < 4; ++c) {
                to.at(row, i).argb |= (sums[c] + total / 2) / total << (8 * c);
            }
        }
    }
    return to;
}

}  // namespace

Image Image::part(Rect area) const {
    Image piece(area.w, area.h);
    piece.canvas().copy(*this, Point{} - area.corner());
    return piece;
}

Image Image::resized(int width, int height) const {
    return resize_and_transpose(resize_and_transpose(*this, width), height);
}

std::optional<Point> image_size(std::string_view bytes) {
    Point size;
    const int known = stbi_info_from_memory(as_bytes(bytes), static_cast<int>(bytes.size()),
                                            &size.x, &size.y, nullptr);
    return known != 0 ? std::optional(size) : std::nullopt;
}

std::optional<Image> decode_image(std::string_view bytes) {
    Point size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(as_bytes(bytes), static_cast<int>(bytes.size()), &size.x, &size.y,
                              nullptr, 4),
        stbi_image_free);
    if (!rgba) return std::nullopt;

    Image image(size.x, size.y);
    const stbi_uc* next = rgba.get();
    for_each_point(image.bounds(), [&](Point p) {
        const std::uint32_t alpha = next[3];
        const auto channel = [&](int c) { return next[c] * alpha / 255; };
        image.at(p) = {alpha << 24U | channel(0) << 16U | channel(1) << 8U | channel(2)};
        next += 4;
    });
    return image;
}

std::string encode_png(const Image& image) {
    std::vector<std::uint8_t> samples;
    samples.reserve(image.pixels().size() * 3);
    for (const Color pixel : image.pixels()) {
        for (const auto channel : {pixel.red(), pixel.green(), pixel.blue()}) {
            samples.push_back(static_cast<std::uint8_t>(channel));
        }
    }
    std::string png;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<char*>(data),
                                                static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(append, &png, image.width(), image.height(), 3, samples.data(), 0);
    return png;
}

}  // namespace serpiente
