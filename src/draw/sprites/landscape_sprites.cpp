#include "draw/sprites/landscape_sprites.hpp"

#include <array>
#include <utility>

namespace serpiente {

std::optional<Image> LandscapeSprites::find(Sprite sprite, Landscape landscape) const {
    constexpr int band_columns = 8;
    constexpr std::array<std::pair<Sprite, Point>, 13> places{{{sprite::floor, {0, 0}},
                                                               {sprite::other_floor, {1, 0}},
                                                               {sprite::wall, {2, 0}},
                                                               {sprite::wall_face, {3, 0}},
                                                               {sprite::big_food, {4, 0}},
                                                               {sprite::food, {0, 1}},
                                                               {ornament(0), {1, 1}},
                                                               {ornament(1), {2, 1}},
                                                               {ornament(2), {3, 1}},
                                                               {edge(Direction::up), {6, 0}},
                                                               {edge(Direction::right), {7, 0}},
                                                               {edge(Direction::down), {6, 1}},
                                                               {edge(Direction::left), {7, 1}}}};
    if (!has(landscape)) return std::nullopt;

    const int size = image_.width() / band_columns;
    const int top_row = 2 * (static_cast<int>(landscape) - 1);
    for (const auto& [replaced, place] : places) {
        if (replaced != sprite) continue;
        return image_.part(
            {place.x * size, (top_row + place.y) * size, sprite.side * size, sprite.side * size});
    }
    return std::nullopt;
}

}  // namespace serpiente
