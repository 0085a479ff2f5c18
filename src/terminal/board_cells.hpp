#pragma once

#include <vector>

#include "app/ui/twist_signs.hpp"

namespace serpiente::terminal {

/// What one cell of a board shows, whether it is then drawn in characters or in dots.
struct CellView {
    /// In rising order of importance, for when a picture has no room for every cell.
    enum class Kind : std::uint8_t {
        floor,
        dark,
        route,
        exit,
        ghost,
        warp,  ///< An entrance that a body is passing through.
        blast_zone,
        shield,  ///< Of the apple that is beside this cell, on the side that it `joins`.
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
    SnakeId snake = first_snake;         ///< Or, for a ghost, the one whose look it has.
    Direction facing = Direction::none;  ///< Of a living head.
    int from_head = 0;                   ///< How many cells the snake's head is ahead of this one.
    /// The step on which the head came here. Patterns go by this, so that a step changes few cells.
    int entered = 0;
    float along = 0;  ///< How far down the snake's gradient this is, from 0 to 1.
    /// Whether this is in every other one of the coils that lie side by side.
    bool shaded = false;
    bool on_hazard = false;

    // The rest are for twists.
    Lighting lighting = Lighting::full;
    Condition condition;      ///< Of the snake.
    bool reflection = false;  ///< Whether the snake is a mirror image.
    bool petrified = false;   ///< Whether it is turning to stone here.
    bool warps = false;       ///< Whether the item is an apple that leads to its twin.
    /// Whether the item is an apple with a shield that the cell beside it has no room to show.
    bool shows_own_shields = false;

    [[nodiscard]] bool joined(Direction side) const { return (joins & bits(side)) != 0; }

    /// On how many of the thing's outer edges a dot lies, if dots run from 0 to `last`.
    [[nodiscard]] int edges_at(Point p, int last) const {
        using enum Direction;
        const auto on = [&](bool edge, Direction side) { return int{edge && !joined(side)}; };
        return on(p.x == 0, left) + on(p.x == last, right) + on(p.y == 0, up) +
               on(p.y == last, down);
    }
};

/// What each cell shows of a maze, and of the game on it if the scene has one.
std::vector<CellView> describe_cells(const TileGrid& tiles, const Scene& scene);

}  // namespace serpiente::terminal
