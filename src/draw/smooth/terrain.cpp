#include "draw/smooth/terrain.hpp"

namespace serpiente {

bool Terrain::wall_at(Point p) const {
    const Point nearest{std::clamp(p.x, 0, maze.width() - 1),
                        std::clamp(p.y, 0, maze.height() - 1)};
    return maze.tile(nearest).is_wall();
}

/// Rounded boxes over every cell, pair and square of cells overlap into one outline.
void Terrain::fill_walls(Color color, WallLayer layer) const {
    const float cell = real(grid.cell);
    const Rect reach = within_reach();
    const Point first = grid.cell_at(reach.corner());
    const Point count = grid.cell_at({reach.right(), reach.bottom()}) - first + Point{1, 1};
    const Rect all{-1, -1, maze.width() + 1, maze.height() + 1};
    for_each_point(all & Rect{first.x, first.y, count.x, count.y}, [&](Point p) {
        const auto wall = [&](int dx, int dy) { return wall_at(p + Point{dx, dy}); };
        const auto box = [&](int dx, int dy) {
            Rect area = grid.rect(p) | grid.rect(p + Point{dx, dy});
            area.cut_top(rounded(layer.top * cell));
            area.h += rounded(layer.bottom * cell);
            canvas.fill_round(area.grown(rounded(layer.spread * cell)),
                              std::max(layer.radius * cell - 0.5F, 0.F), color);
        };
        if (!wall(0, 0)) return;
        const bool right = wall(1, 0);
        const bool below = wall(0, 1);
        if (right && below && wall(1, 1)) return box(1, 1);
        if (right) box(1, 0);
        if (below) box(0, 1);
        if (!right && !below && !wall(-1, 0) && !wall(0, -1)) box(0, 0);
    });
}

}  // namespace serpiente
