#pragma once

#include <vector>

#include "app/scene.hpp"

namespace serpiente::terminal {

/// What is to be seen in one cell of a board.
struct Spot {
    /// In rising order of importance, for when a picture has no room for every cell.
    enum class Kind : std::uint8_t {
        floor,
        route,
        exit,
        ghost,
        wall,
        portal,
        food,
        extra,
        body,
        head,
        crash,
    };

    Kind kind = Kind::floor;
    int number = 0;      ///< Which snake or portal it is; for an extra, its life from 1 to 8.
    unsigned joins = 0;  ///< The sides on which the same thing goes on, as bits of Direction.
    int age = 0;         ///< How many cells a snake's head is ahead of this one.
    Direction facing = Direction::none;  ///< Of a living head.

    [[nodiscard]] bool joined(Direction side) const { return (joins & bits(side)) != 0; }
};

/// A maze, and the game on it if the scene has one, as a spot for each cell.
std::vector<Spot> survey(const Plan& plan, const Scene& scene);

}  // namespace serpiente::terminal
