#pragma once

#include <vector>

#include "play/scene.hpp"

namespace serpiente::terminal {

/// What one cell of a board shows, whether it is then drawn in characters or in dots.
struct CellView {
    /// In rising order of importance, for when a picture has no room for every cell.
    enum class Kind : std::uint8_t {
        floor,
        route,
        exit,
        ghost,
        wall,
        portal,
        item,
        body,
        head,
        crash
    };

    Kind kind = Kind::floor;
    unsigned joins = 0;  ///< The sides on which the same thing goes on, as bits of Direction.
    int letter = 0;      ///< Of a portal or an exit, from 0.
    Item item;
    SnakeId snake = first_snake;
    Direction facing = Direction::none;  ///< Of a living head.
    int from_head = 0;                   ///< How many cells the snake's head is ahead of this one.

    [[nodiscard]] bool joined(Direction side) const { return (joins & bits(side)) != 0; }
};

/// What each cell shows of a maze, and of the game on it if the scene has one.
std::vector<CellView> describe_cells(const TileGrid& tiles, const Scene& scene);

}  // namespace serpiente::terminal
