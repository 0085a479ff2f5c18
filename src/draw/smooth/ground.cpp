#include "draw/smooth/ground.hpp"

#include "draw/smooth/effects_random.hpp"
#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

constexpr int smallest_ornate_cell = 12;

void paint_lawn(Canvas canvas, const TileGrid& maze, const Grid& grid, const SmoothStyle& style) {
    grid.for_each_cell_in(grid.area(), [&](Point p) {
        canvas.fill(grid.rect(p), (p.x + p.y) % 2 == 0 ? style.lawn : style.other_lawn);
        EffectsRandom random(p.x, p.y, 1);
        if (style.high_contrast || grid.cell < 2 * smallest_ornate_cell ||
            maze.tile(p).symbol() != '.' || !random.one_in(11)) {
            return;
        }
        const Vec root{random.between(-0.2F, 0.2F), random.between(0, 0.3F)};
        const Pen pen(canvas, grid.pixel(Vec::of(p) + root), real(grid.cell));
        for (const float lean : {-1.F, 0.F, 1.F}) {
            pen.line({0.06F * lean, 0}, {0.13F * lean, -0.19F + 0.06F * std::abs(lean)}, 0.055F,
                     style.grass);
        }
    });
}

/// Whether there is wall at `p`. Walls on the maze's edge carry on past it.
bool wall_at(const TileGrid& maze, Point p) {
    const Point nearest{std::clamp(p.x, 0, maze.width() - 1),
                        std::clamp(p.y, 0, maze.height() - 1)};
    return maze.tile(nearest).is_wall();
}

/// Fills the walls' shape, with its top and bottom edges moved down by these parts of a cell.
/// Rounded boxes over every cell, pair and square of cells overlap into one outline.
void fill_walls(Canvas canvas, const TileGrid& maze, const Grid& grid, float top, float bottom,
                Color color) {
    const float cell = real(grid.cell);
    for_each_point({-1, -1, maze.width() + 1, maze.height() + 1}, [&](Point p) {
        const auto wall = [&](int dx, int dy) { return wall_at(maze, p + Point{dx, dy}); };
        const auto box = [&](int dx, int dy) {
            Rect area = grid.rect(p) | grid.rect(p + Point{dx, dy});
            area.cut_top(rounded(top * cell));
            area.h += rounded(bottom * cell);
            canvas.fill_round(area, 0.3F * cell - 0.5F, color);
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

void paint_foliage(Canvas canvas, const TileGrid& maze, const Grid& grid,
                   const SmoothStyle& style) {
    grid.for_each_cell_in(grid.area(), [&](Point p) {
        if (!wall_at(maze, p)) return;
        // Leaves may stray towards a neighbouring hedge, but keep clear of an open side.
        const auto reach = [&](Direction side, float open) {
            return wall_at(maze, p + offset(side)) ? 0.42F : open;
        };
        const bool upright = wall_at(maze, p + Point{0, 1}) || wall_at(maze, p - Point{0, 1});
        const Vec least{upright ? -0.27F : -reach(Direction::left, 0.24F),
                        -reach(Direction::up, 0.24F)};
        const Vec most{upright ? 0.27F : reach(Direction::right, 0.24F),
                       reach(Direction::down, 0.06F)};

        EffectsRandom random(p.x, p.y, 2);
        const Pen pen(canvas, grid.pixel(Vec::of(p)), real(grid.cell));
        const auto somewhere_in = [&](int quarter) {
            const Vec part{real(quarter % 2), real(quarter / 2 % 2)};
            return Vec{mix(least.x, most.x, (part.x + random.between(0.1F, 0.9F)) / 2),
                       mix(least.y, most.y, (part.y + random.between(0.1F, 0.9F)) / 2)};
        };
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Color tint =
                random.one_in(3) ? mix(style.hedge, style.hedge_side, 0.4F) : style.hedge_light;
            const Vec place = somewhere_in(quarter);
            const float size = random.between(0.13F, 0.18F);
            paint_leaf(pen.at(place, size, random.between(0, 2 * pi)), tint);
        }
        if (random.one_in(7)) {
            paint_blossom(pen.at(mix(least, most, random.between(0.3F, 0.7F)), 0.15F),
                          style.blossom);
        }
    });
}

void paint_hedges(Canvas canvas, const TileGrid& maze, const Grid& grid, const SmoothStyle& style) {
    if (style.high_contrast) return fill_walls(canvas, maze, grid, 0, 0, style.hedge);
    fill_walls(canvas, maze, grid, 0.1F, 0.14F, style.lawn_shadow);
    fill_walls(canvas, maze, grid, 0, 0, style.hedge_side);
    fill_walls(canvas, maze, grid, 0, -0.22F, style.hedge_light);
    fill_walls(canvas, maze, grid, 0.06F, -0.22F, style.hedge);
    if (grid.cell >= smallest_ornate_cell) paint_foliage(canvas, maze, grid, style);
}

}  // namespace

void paint_bush(Canvas canvas, Rect area, const SmoothStyle& style) {
    const TileGrid lone({"...", ".#.", "..."});
    canvas.fill_round(area, real(area.h) / 5, style.lawn);
    const Rect bush = area.grown(-area.h / 6).moved({0, -area.h / 24});
    paint_hedges(canvas, lone, {bush.corner() - Point{bush.h, bush.h}, lone.size(), bush.h}, style);
}

void Ground::prepare(const TileGrid& maze, int cell, const SmoothStyle& style,
                     float magnification) {
    const Grid grid{.size = maze.size(), .cell = cell};
    if (maze == tiles_ && grid.area() == image_.bounds() && magnification == magnification_) return;
    magnification_ = magnification;
    tiles_ = maze;
    image_ = {};  // Frees the old picture before the new one is made.
    image_ = Image(grid.area().w, grid.area().h);
    paint_lawn(image_.canvas(), maze, grid, style);
    paint_hedges(image_.canvas(), maze, grid, style);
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
                            cells.area() == 1 ? magnification_ : 1};
        const Pen pen(image_.canvas(), grid.pixel(portal.centre), portal.scale * real(grid.cell));
        if (tile.is_exit()) return paint_exit(pen, portal.letter);
        paint_portal(pen, portal.size, portal.letter);
        portals_.push_back(portal);
    });
}

}  // namespace serpiente
