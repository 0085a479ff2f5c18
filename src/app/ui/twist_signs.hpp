#pragma once

#include <cstdint>
#include <vector>

#include "play/scene.hpp"

// What twists add to a board that is shown cell by cell. draw/sprites/ and terminal/ decide how
// it looks.

namespace serpiente {

/// How much light a cell has. The middle two lie on either side of the edge of the dark.
enum class Lighting : std::uint8_t { full, dim, fringe, none };

constexpr bool is_visible(Lighting lighting) { return lighting <= Lighting::dim; }

/// The lighting of every cell. It is empty if nothing is hidden: without the dark, before the
/// first step, after the last, and under the X-ray.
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

}  // namespace serpiente
