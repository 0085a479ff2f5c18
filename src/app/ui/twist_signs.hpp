#pragma once

#include <cstdint>
#include <vector>

#include "play/scene.hpp"

// What twists add to a board, whoever draws it. draw/ and terminal/ decide how it looks.

namespace serpiente {

/// How much light a cell has, in a view that lights whole cells.
enum class Lighting : std::uint8_t {
    full,
    dim,        ///< Just inside the edge of the light.
    maze_only,  ///< Outside the light before the first step, when the maze can still be read.
    fringe,     ///< Just outside the edge of the light.
    none,
};

constexpr bool is_visible(Lighting lighting) { return lighting <= Lighting::dim; }

/// Whether the dark hides anything. It does not after the last step, or under the X-ray.
bool is_in_darkness(const Scene& scene);

/// The cells within a few steps of a head. They are lit even if they are beyond a portal.
std::vector<Cell> cells_near_head(const Maze& maze, const Snake& snake);

/// The lighting of every cell. It is empty if the scene is not in darkness.
std::vector<Lighting> lighting_of(const Scene& scene);

/// The cells of floor that a mine's blast reaches, with its own.
std::vector<Cell> blast_zone(const Maze& maze, Cell mine);

/// The cells in which a mine went off on the last step.
std::vector<Cell> blasted_cells(const Game& game);

/// Whether a piece of a living snake leads into a warp, so that the next piece is far from it.
bool enters_warp(const Game& game, const Segment& part);

/// Whether a piece of a snake's body will be left behind as a statue.
bool is_turning_to_stone(const Snake& snake, const Segment& part);

bool is_mirror_image(const Game& game, const Snake& snake);

/// Whether eating an item does a snake good.
constexpr bool is_good_to_eat(const Item& item) { return item.kind <= ItemKind::key; }

}  // namespace serpiente
