#pragma once

#include <deque>
#include <vector>

#include "core/tile_grid.hpp"
#include "draw/grid.hpp"
#include "draw/paint/packed_image.hpp"
#include "draw/smooth/style.hpp"

namespace serpiente {

/// All of a board that never moves: floor, walls and portals. It is painted once for each maze,
/// size and landscape, and copied from then on. It is painted in patches as they come into view,
/// since a cropped board could be far too large to keep, and each patch is kept packed.
class Ground {
public:
    /// Does nothing if it already holds this very picture. Portals of one cell are magnified.
    void prepare(const TileGrid& maze, const Grid& grid, const SmoothStyle& style,
                 float magnification = 1);

    void paint(Canvas canvas, const Grid& grid);

    /// Paints the hole of each portal, so that a snake seems to sink into it.
    void paint_over_snakes(Canvas canvas, const Grid& grid) const;

private:
    struct Portal {
        Vec centre;  // In cells, like its size.
        Vec size;
        Tile tile;
        float scale = 1;
    };
    struct Patch {
        Point corner;
        PackedImage image;
    };

    void find_portals();
    void paint_portals(Canvas canvas) const;
    const PackedImage& patch_at(Rect area);

    TileGrid tiles_{std::vector<std::string>()};
    Grid grid_;  // With its origin at (0, 0).
    SmoothStyle style_{};
    float magnification_ = 1;
    std::vector<Portal> portals_;  // With the one-way exits.
    std::deque<Patch> patches_;    // On a cropped board, the last that was used is at the back.
};

}  // namespace serpiente
