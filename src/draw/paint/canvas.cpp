#include "draw/paint/canvas.hpp"

#include "draw/paint/image.hpp"
#include "draw/paint/pixel_loop.hpp"

namespace serpiente {
namespace {

/// Fills the clip, but for what lies `outwards` of a circle. Its centre is measured from `origin`.
SERPIENTE_PIXEL_LOOP void fill_corner(Canvas canvas, Point origin, Vec centre, Vec outwards,
                                      float radius, Color color) {
    repaint(canvas, canvas.clip(), [=](Point p, Color below) {
        const Vec way = Vec::of(p - origin) + Vec{0.5F, 0.5F} - centre;
        const Vec out{std::max(way.x * outwards.x, 0.F), std::max(way.y * outwards.y, 0.F)};
        return color.faded(radius + 0.5F - out.length()).over(below);
    });
}

}  // namespace

void Canvas::prefetch() const {
    constexpr int cache_line = 64 / sizeof(Color);
    constexpr int most_pixels = 65536;  // Any more would not all fit in the cache.
    if (clip_.empty() || clip_.area() > most_pixels) return;
    for (int y = clip_.y; y < clip_.bottom(); ++y) {
        for (int x = clip_.x; x < clip_.right(); x += cache_line) __builtin_prefetch(&at(x, y), 1);
        __builtin_prefetch(&at(clip_.right() - 1, y), 1);
    }
}

SERPIENTE_PIXEL_LOOP void Canvas::fill(Rect area, Color color) const {
    area = area & clip_;
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::span row(&at(area.x, y), static_cast<std::size_t>(area.w));
        if (color.alpha() == 255) {
            for (Color& pixel : row) pixel.argb = color.argb;
        } else {
            for (Color& pixel : row) pixel = color.over(pixel);
        }
    }
}

void Canvas::fill_round(Rect area, float radius, Color color) const {
    if (!area.touches(clip_)) return;
    const int side = std::min(static_cast<int>(std::ceil(radius)), std::min(area.w, area.h) / 2);
    radius = std::min(radius, real(side));

    Rect middle = area;
    for (Rect band : {middle.cut_top(side), middle.cut_bottom(side)}) {
        for (const Rect corner : {band.cut_left(side), band.cut_right(side)}) {
            // The middle of the circle that this corner is a quarter of.
            const Vec inset{corner.x == area.x ? radius : real(side) - radius,
                            corner.y == area.y ? radius : real(side) - radius};
            const Vec outwards{corner.x == area.x ? -1.F : 1.F, corner.y == area.y ? -1.F : 1.F};
            fill_corner(within(corner), corner.corner(), inset, outwards, radius, color);
        }
        fill(band, color);
    }
    fill(middle, color);
}

SERPIENTE_PIXEL_LOOP void Canvas::stencil(Rect area, std::span<const std::uint8_t> mask,
                                          Color color) const {
    assert(std::ssize(mask) == area.area());
    repaint(*this, area, [=](Point p, Color below) {
        const std::uint32_t cover = mask[area.index_of(p)];
        return color.weighted(cover + (cover >> 7U)).over(below);
    });
}

SERPIENTE_PIXEL_LOOP void Canvas::draw(const Image& image, Point corner, float opacity) const {
    const Rect area = image.bounds().moved(corner);
    const std::span pixels = image.pixels();
    const std::uint32_t weight = Color::weight_of(opacity);
    const auto lay = [=](Point p, Color below) { return pixels[area.index_of(p)].over(below); };
    if (opacity == 1) return repaint(*this, area, lay);
    repaint(*this, area, [=](Point p, Color below) {
        return pixels[area.index_of(p)].weighted(weight).over(below);
    });
}

void Canvas::copy(const Image& image, Point corner) const {
    const Rect part = image.bounds().moved(corner) & clip_;
    if (part.empty()) return;
    for (int y = part.y; y < part.bottom(); ++y) {
        std::copy_n(&image.at(part.x - corner.x, y - corner.y), part.w, &at(part.x, y));
    }
}

}  // namespace serpiente
