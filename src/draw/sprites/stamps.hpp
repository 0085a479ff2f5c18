#pragma once

#include <span>
#include <vector>

#include "app/ui/twist_signs.hpp"
#include "draw/board_view.hpp"
#include "draw/sprites/snake_colors.hpp"
#include "draw/sprites/sprite.hpp"

namespace serpiente {

inline constexpr float sprite_ghost_opacity = 0.38F;

/// One sprite in its place on the board.
struct Stamp {
    /// From the bottom up.
    enum class Layer : std::uint8_t {
        floor,
        danger,
        ghost,
        glow,
        under_item,
        item,
        over_item,
        remains,
        body,
        head,
        over_snake,
    };

    Layer layer = Layer::item;
    Cell cell = 0;
    Sprite sprite;
    int side = 1;            ///< Of the square of cells that it fills, or is an overlay on.
    bool magnified = false;  ///< Whether it grows where cells are tiny.
    SnakeId snake = first_snake;
    Finish finish = Finish::plain;
    float opacity = 1;

    friend auto operator<=>(const Stamp&, const Stamp&) = default;
};

/// All that is to be seen above the ground in a game with twists, sorted, and so in the order of
/// painting. `lighting` is what `lighting_of` gives.
std::vector<Stamp> stamps_of(const Frame& frame, std::span<const Lighting> lighting);

}  // namespace serpiente
