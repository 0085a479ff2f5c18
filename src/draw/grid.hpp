#pragma once

#include "draw/paint/geometry.hpp"

namespace serpiente {

/// Where a board's square cells lie in the picture.
struct Grid {
    /// Across or down. The areas of two such boards can be added in an `int`.
    static constexpr int most_pixels = 30'000;

    Point origin;
    Point size;            ///< In cells.
    int cell = 1;          ///< In pixels.
    bool cropped = false;  ///< Whether the screen shows only a part of it at a time.

    [[nodiscard]] Rect area() const { return {origin.x, origin.y, size.x * cell, size.y * cell}; }

    /// The pixels of a square of cells with this top left one.
    [[nodiscard]] Rect rect(Point p, int side = 1) const {
        return {origin.x + p.x * cell, origin.y + p.y * cell, side * cell, side * cell};
    }

    /// The pixel at a place measured in cells, with whole numbers at their centres.
    [[nodiscard]] Vec pixel(Vec place) const {
        return Vec::of(origin) + (place + Vec{0.5F, 0.5F}) * real(cell);
    }

    /// The cell under a pixel, which may be off the board.
    [[nodiscard]] Point cell_at(Point pixel) const {
        const auto along = [this](int distance) {
            return (distance < 0 ? distance - cell + 1 : distance) / cell;
        };
        return {along(pixel.x - origin.x), along(pixel.y - origin.y)};
    }

    /// Calls `visit` with each cell that has a pixel in `pixels`, in reading order.
    void for_each_cell_in(Rect pixels, auto visit) const {
        const Rect part = (pixels & area()).moved(Point{} - origin);
        if (part.empty()) return;
        for (int y = part.y / cell; y * cell < part.bottom(); ++y) {
            for (int x = part.x / cell; x * cell < part.right(); ++x) visit(Point{x, y});
        }
    }

    friend bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace serpiente
