#include "draw/smooth/ground.hpp"

#include "draw/smooth/landscapes.hpp"
#include "draw/smooth/portal_art.hpp"

namespace serpiente {

void Ground::prepare(const TileGrid& maze, int cell, const SmoothStyle& style,
                     float magnification) {
    const Grid grid{.size = maze.size(), .cell = cell};
    if (maze == tiles_ && grid.area() == image_.bounds() && magnification == magnification_ &&
        style.landscape == landscape_)
        return;
    landscape_ = style.landscape;
    magnification_ = magnification;
    tiles_ = maze;
    image_ = {};  // Frees the old picture before the new one is made.
    image_ = Image(grid.area().w, grid.area().h);
    paint_terrain(image_.canvas(), maze, grid, style);
    paint_portals(grid);
}

void Ground::paint_over_snakes(Canvas canvas, const Grid& grid) const {
    for (const auto& [centre, size, letter, scale] : portals_)
        paint_portal_hole(Pen(canvas, grid.pixel(centre), scale * real(grid.cell)), size, letter);
}

/// Paints each rectangle of portal or exit tiles from its top left cell, and lists the portals.
void Ground::paint_portals(const Grid& grid) {
    portals_.clear();
    grid.for_each_cell_in(grid.area(), [&](Point p) {
        const Tile tile = tiles_.tile(p);
        const auto same = [&](int dx, int dy) {
            const Point q = p + Point{dx, dy};
            return tiles_.contains(q) && tiles_.tile(q).symbol() == tile.symbol();
        };
        if ((!tile.is_portal() && !tile.is_exit()) || same(-1, 0) || same(0, -1)) return;
        Rect cells{p.x, p.y, 1, 1};
        while (same(cells.w, 0)) ++cells.w;
        while (same(0, cells.h)) ++cells.h;

        const Portal portal{cells.centre() - Vec{0.5F, 0.5F},
                            {real(cells.w), real(cells.h)},
                            tile.letter(),
                            cells.area() == 1 ? std::max(magnification_, 1.2F) : 1};
        const Pen pen(image_.canvas(), grid.pixel(portal.centre), portal.scale * real(grid.cell));
        if (tile.is_exit()) return paint_exit(pen, portal.letter);
        const auto has_exit = [&](const std::string& row) {
            return row.find(static_cast<char>('a' + portal.letter)) != std::string::npos;
        };
        paint_portal(pen, portal.size, portal.letter, std::ranges::any_of(tiles_.rows(), has_exit));
        portals_.push_back(portal);
    });
}

}  // namespace serpiente
