#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/paint/canvas.hpp"

namespace serpiente {

/// A picture that owns its pixels. A new one is transparent.
class Image {
public:
    Image() = default;
    Image(int width, int height)
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(bounds().area())) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }
    [[nodiscard]] const Color& at(int x, int y) const { return pixels_[bounds().index_of({x, y})]; }
    [[nodiscard]] Color& at(int x, int y) { return pixels_[bounds().index_of({x, y})]; }
    [[nodiscard]] const Color& at(Point p) const { return at(p.x, p.y); }
    [[nodiscard]] Color& at(Point p) { return at(p.x, p.y); }
    [[nodiscard]] Canvas canvas() { return {pixels_.data(), width_, height_, width_}; }

    /// A copy of a rectangle of it.
    [[nodiscard]] Image part(Rect area) const;

    /// Each new pixel is the mean of the area that it covers, which keeps pixel art crisp when it
    /// grows and pictures smooth when they shrink.
    [[nodiscard]] Image resized(int width, int height) const;

    friend bool operator==(const Image&, const Image&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Color> pixels_;
};

/// The size of a PNG or JPEG, read without decoding it; nothing if the bytes are neither.
std::optional<Point> image_size(std::string_view bytes);

/// Decodes a PNG or JPEG. Check its size first.
std::optional<Image> decode_image(std::string_view bytes);

/// An opaque image as a PNG file.
std::string encode_png(const Image& image);

}  // namespace serpiente
