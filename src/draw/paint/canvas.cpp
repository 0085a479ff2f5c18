#include "draw/paint/canvas.hpp"

#include "draw/paint/image.hpp"
#include "draw/paint/pixel_loop.hpp"

namespace serpiente {

void Canvas::fill(Rect area, Color color) const {
    area = area & clip_;
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::span row(&at(area.x, y), static_cast<std::size_t>(area.w));
        if (color.alpha() == 255) {
            std::ranges::fill(row, color);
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
            for_each_point(corner & clip_, [&](Point p) {
                const Vec inset = Vec::of(Point{std::min(p.x - area.x, area.right() - 1 - p.x),
                                                std::min(p.y - area.y, area.bottom() - 1 - p.y)});
                const Vec out{std::max(radius - inset.x - 0.5F, 0.F),
                              std::max(radius - inset.y - 0.5F, 0.F)};
                blend(p, color.faded(radius + 0.5F - out.length()));
            });
        }
        fill(band, color);
    }
    fill(middle, color);
}

// The loops from here on are written out, because the compiler then vectorises them.

void Canvas::stencil(Rect area, std::span<const std::uint8_t> mask, Color color) const {
    assert(std::ssize(mask) == area.area());
    const Rect part = area & clip_;
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) {
            const std::uint32_t cover = mask[area.index_of({x, y})];
            at(x, y) = color.weighted(cover + (cover >> 7U)).over(at(x, y));
        }
    }
}

SERPIENTE_PIXEL_LOOP void Canvas::draw(const Image& image, Point corner, float opacity) const {
    const Rect part = image.bounds().moved(corner) & clip_;
    if (part.empty()) return;
    const std::uint32_t weight = Color::weight_of(opacity);
    for (int y = part.y; y < part.bottom(); ++y) {
        const Color* from = &image.at(part.x - corner.x, y - corner.y);
        Color* to = &at(part.x, y);
        for (int i = 0; i < part.w; ++i) to[i] = from[i].weighted(weight).over(to[i]);
    }
}

void Canvas::copy(const Image& image, Point corner) const {
    const Rect part = image.bounds().moved(corner) & clip_;
    if (part.empty()) return;
    for (int y = part.y; y < part.bottom(); ++y) {
        std::copy_n(&image.at(part.x - corner.x, y - corner.y), part.w, &at(part.x, y));
    }
}

}  // namespace serpiente
