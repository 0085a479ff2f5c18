#pragma once

#include <string>

#include "draw/renderer.hpp"
#include "play/live_game.hpp"

namespace serpiente {

/// A renderer with pixels of its own, showing a bare board.
struct BoardPicture {
    explicit BoardPicture(const std::string& theme, int width = 640, int height = 480)
        : renderer(load_theme(theme, {})), image(width, height) {}

    Damage show(const Scene& scene, TimePoint now = {}, bool reduced_motion = false) {
        return renderer.render(image.canvas(), {.body = GameBody{}}, 0, scene, now, reduced_motion);
    }

    [[nodiscard]] Image cell(Point p) const { return image.part(renderer.grid().rect(p)); }

    /// The pixel at a place measured in cells.
    [[nodiscard]] Color at(Vec place) const {
        const Vec pixel = renderer.grid().pixel(place);
        return image.at(rounded(pixel.x), rounded(pixel.y));
    }

    Renderer renderer;
    Image image;
};

inline int area_of(const Damage& damage) {
    int area = 0;
    for (const Rect part : damage.parts()) area += part.area();
    return area;
}

}  // namespace serpiente
