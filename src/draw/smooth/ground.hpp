#pragma once

#include <vector>

#include "core/maze.hpp"
#include "draw/grid.hpp"
#include "draw/paint/image.hpp"
#include "draw/smooth/style.hpp"

namespace serpiente {

/// All of a board that never moves: lawn, hedges and portals. It is painted once for each maze and
/// size, and copied from then on.
class Ground {
public:
    /// Does nothing if it already holds this plan at this size. Portals of one cell are magnified.
    void prepare(const Plan& maze, int cell, const Style& style, float magnification = 1);

    void paint(Canvas canvas, const Grid& grid) const { canvas.copy(image_, grid.origin); }

    /// Paints the depths of each portal again, so that a snake sinks into them.
    void paint_over_snakes(Canvas canvas, const Grid& grid) const;

private:
    struct Well {
        Rect cells;
        int letter = 0;
        float scale = 1;
    };

    void find_wells(const Plan& maze);

    Image image_;
    float magnification_ = 1;
    Plan plan_{std::vector<std::string>()};
    std::vector<Well> wells_;
};

/// One cell of hedge by itself.
void paint_bush(Canvas canvas, Rect area, const Style& style);

}  // namespace serpiente
