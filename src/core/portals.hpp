#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/tile_grid.hpp"

namespace serpiente {

/// Pairs up a grid's portal letters. Maze uses it to check them, and to fill its table of next
/// cells.
class Portals {
public:
    /// Throws MazeError unless each letter is two equal rectangles, or one and a one-way exit.
    explicit Portals(const TileGrid& tiles);

    /// Where a head comes out when it moves into the portal cell `entry`.
    [[nodiscard]] Point landing(Point entry, Direction direction) const;

private:
    struct Letter {
        std::vector<Region> rectangles;
        std::optional<Point> exit;
    };

    void add(Point p);
    [[nodiscard]] Region measure(Point corner) const;
    static void check_pairing(const Letter& letter, char capital);

    const TileGrid* tiles_;
    std::array<Letter, Tile::portal_letters> letters_;
};

}  // namespace serpiente
