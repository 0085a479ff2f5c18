#pragma once

#include <span>
#include <vector>

#include "pilot/player_view.hpp"
#include "pilot/streets/street_map.hpp"

namespace serpiente::streets {

/// How a StreetMap lies on a maze's floor. It may be flipped and turned over in eight ways, and one
/// of them always suits a snake that lies straight.
struct Layout {
    Region floor;
    bool flips_x = false;
    bool flips_y = false;
    bool swaps_axes = false;

    [[nodiscard]] Point map_size() const { return swap(floor.size); }
    [[nodiscard]] Point to_maze(Point on_map) const { return flip(swap(on_map)) + floor.corner; }

    /// The spare cell goes to the point whose place it shares.
    [[nodiscard]] Point to_map(Point in_maze) const {
        return StreetMap::without_spare(map_size(), swap(flip(in_maze - floor.corner)));
    }

    [[nodiscard]] Point swap(Point p) const { return swaps_axes ? Point{p.y, p.x} : p; }
    [[nodiscard]] Point flip(Point p) const {
        return {flips_x ? floor.size.x - 1 - p.x : p.x, flips_y ? floor.size.y - 1 - p.y : p.y};
    }
};

/// The cells of the player's snake, from tail to head.
std::vector<Cell> body_cells(const PlayerView& view);

/// The layouts on which a body could be safe, those that it follows best first. There is none
/// unless the maze is an empty rectangle, with a ring of wall round it or without.
std::vector<Layout> layouts_for(const Maze& maze, std::span<const Cell> body);

}  // namespace serpiente::streets
