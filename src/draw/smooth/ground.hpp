#pragma once

#include <vector>

#include "core/tile_grid.hpp"
#include "draw/grid.hpp"
#include "draw/paint/image.hpp"
#include "draw/smooth/style.hpp"

namespace serpiente {

/// All of a board that never moves: floor, walls and portals. It is painted once for each maze,
/// size and landscape, and copied from then on.
class Ground {
public:
    /// Does nothing if it already holds this very picture. Portals of one cell are magnified.
    void prepare(const TileGrid& maze, int cell, const SmoothStyle& style, float magnification = 1);

    void paint(Canvas canvas, const Grid& grid) const { canvas.copy(image_, grid.origin); }

    [[nodiscard]] const Image& image() const { return image_; }

    /// Paints the hole of each portal, so that a snake seems to sink into it.
    void paint_over_snakes(Canvas canvas, const Grid& grid) const;

private:
    struct Portal {
        Vec centre;  // In cells, like its size.
        Vec size;
        int letter = 0;
        float scale = 1;
    };

    void paint_portals(const Grid& grid);

    Image image_;
    Landscape landscape_ = Landscape::garden;
    float magnification_ = 1;
    TileGrid tiles_{std::vector<std::string>()};
    std::vector<Portal> portals_;
};

}  // namespace serpiente
