#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

#include "draw/paint/color.hpp"

namespace serpiente {

class Image;

/// A view of someone else's pixels, and the part of them that may be painted. It is cheap to copy.
/// No result depends on the clip, so a picture painted in pieces has no seams.
class Canvas {
public:
    Canvas(Color* pixels, int width, int height, int stride)
        : pixels_(pixels), stride_(stride), clip_{0, 0, width, height} {}

    [[nodiscard]] Rect clip() const { return clip_; }
    [[nodiscard]] Canvas within(Rect area) const {
        Canvas part = *this;
        part.clip_ = clip_ & area;
        return part;
    }

    /// The same pixels, under coordinates that are greater by `by`. This is how a part of a large
    /// picture is painted into a small one.
    [[nodiscard]] Canvas scrolled(Point by) const {
        Canvas view = *this;
        view.clip_ = clip_.moved(by);
        view.origin_ -= std::ptrdiff_t{by.y} * stride_ + by.x;
        return view;
    }

    /// The pixel at a place inside the clip.
    [[nodiscard]] Color& at(int x, int y) const {
        assert(clip_.contains({x, y}));
        return pixels_[origin_ + std::ptrdiff_t{y} * stride_ + x];
    }

    /// Asks the processor for all the pixels of the clip at once. They will have left its cache
    /// since the last frame, and waiting for each row in turn is far slower.
    void prefetch() const;

    void fill(Rect area, Color color) const;
    void fill_round(Rect area, float radius, Color color) const;

    /// Lays `color` on through a mask of `area`'s size, in which 255 is fully covered.
    void stencil(Rect area, std::span<const std::uint8_t> mask, Color color) const;

    /// Lays an image over what is there.
    void draw(const Image& image, Point corner, float opacity = 1) const;

    /// Replaces what is there with an image.
    void copy(const Image& image, Point corner) const;

private:
    Color* pixels_;
    std::ptrdiff_t origin_ = 0;  // The index that the pixel at (0, 0) has, or would have.
    int stride_;
    Rect clip_;
};

}  // namespace serpiente
