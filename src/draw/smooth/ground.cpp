#include "draw/smooth/ground.hpp"

#include "draw/smooth/pictures.hpp"
#include "draw/smooth/scatter.hpp"

namespace serpiente {
namespace {

constexpr int smallest_ornate_cell = 12;

void paint_lawn(Canvas canvas, const Plan& maze, const Grid& grid, const Style& style) {
    grid.for_each_cell_in(grid.area(), [&](Point p) {
        canvas.fill(grid.rect(p), (p.x + p.y) % 2 == 0 ? style.lawn : style.other_lawn);
        Scatter scatter(p.x, p.y, 1);
        if (style.plain || grid.cell < 2 * smallest_ornate_cell || maze.tile(p).symbol() != '.' ||
            !scatter.one_in(11)) {
            return;
        }
        const Vec root{scatter.between(-0.2F, 0.2F), scatter.between(0, 0.3F)};
        const Pen pen(canvas, grid.pixel(Vec::of(p) + root), real(grid.cell));
        for (const float lean : {-1.F, 0.F, 1.F}) {
            pen.line({0.06F * lean, 0}, {0.13F * lean, -0.19F + 0.06F * std::abs(lean)}, 0.055F,
                     style.grass);
        }
    });
}

/// The wall cells of a maze, with those on its edge carried on past it.
class Walls {
public:
    Walls(const Plan& maze, const Grid& grid) : maze_(&maze), grid_(grid) {}

    [[nodiscard]] bool at(Point p) const {
        return maze_
            ->tile(Point{std::clamp(p.x, 0, maze_->width() - 1),
                         std::clamp(p.y, 0, maze_->height() - 1)})
            .is_wall();
    }

    /// Fills the walls' shape, with its top and bottom edges moved down by these parts of a cell.
    /// Rounded boxes over every cell, pair and square of cells overlap into one outline.
    void fill(Canvas canvas, float top, float bottom, Color color) const {
        const float cell = real(grid_.cell);
        for (int y = -1; y < maze_->height(); ++y) {
            for (int x = -1; x < maze_->width(); ++x) {
                if (!at({x, y})) continue;
                const auto box = [&](int wide, int high) {
                    Rect area = grid_.rect({x, y}) | grid_.rect({x + wide, y + high});
                    area.cut_top(rounded(top * cell));
                    area.h += rounded(bottom * cell);
                    canvas.fill_round(area, 0.3F * cell - 0.5F, color);
                };
                const bool right = at({x + 1, y});
                const bool below = at({x, y + 1});
                if (right && below && at({x + 1, y + 1})) {
                    box(1, 1);
                    continue;
                }
                if (right) box(1, 0);
                if (below) box(0, 1);
                if (!right && !below && !at({x - 1, y}) && !at({x, y - 1})) box(0, 0);
            }
        }
    }

private:
    const Plan* maze_;
    Grid grid_;
};

void paint_foliage(Canvas canvas, const Walls& walls, const Grid& grid, const Style& style) {
    grid.for_each_cell_in(grid.area(), [&](Point p) {
        if (!walls.at(p)) return;
        // Leaves may stray towards a neighbouring hedge, but keep clear of an open side.
        const auto reach = [&](Direction side, float open) {
            return walls.at(p + offset(side)) ? 0.42F : open;
        };
        const bool upright = walls.at(p + Point{0, 1}) || walls.at(p - Point{0, 1});
        const Vec least{upright ? -0.27F : -reach(Direction::left, 0.24F),
                        -reach(Direction::up, 0.24F)};
        const Vec most{upright ? 0.27F : reach(Direction::right, 0.24F),
                       reach(Direction::down, 0.06F)};

        Scatter scatter(p.x, p.y, 2);
        const Pen pen(canvas, grid.pixel(Vec::of(p)), real(grid.cell));
        const auto somewhere_in = [&](int quarter) {
            const Vec part{real(quarter % 2), real(quarter / 2 % 2)};
            return Vec{mix(least.x, most.x, (part.x + scatter.between(0.1F, 0.9F)) / 2),
                       mix(least.y, most.y, (part.y + scatter.between(0.1F, 0.9F)) / 2)};
        };
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Color tint =
                scatter.one_in(3) ? mix(style.hedge, style.hedge_side, 0.4F) : style.hedge_light;
            const Vec place = somewhere_in(quarter);
            const float size = scatter.between(0.13F, 0.18F);
            paint_leaf(pen.at(place, size, scatter.between(0, 2 * pi)), tint);
        }
        if (scatter.one_in(7)) {
            paint_blossom(pen.at(mix(least, most, scatter.between(0.3F, 0.7F)), 0.15F),
                          style.blossom);
        }
    });
}

void paint_hedges(Canvas canvas, const Plan& maze, const Grid& grid, const Style& style) {
    const Walls walls(maze, grid);
    if (!style.plain) {
        walls.fill(canvas, 0.1F, 0.14F, style.lawn_shadow);
        walls.fill(canvas, 0, 0, style.hedge_side);
        walls.fill(canvas, 0, -0.22F, style.hedge_light);
    }
    walls.fill(canvas, style.plain ? 0 : 0.06F, style.plain ? 0 : -0.22F, style.hedge);
    if (!style.plain && grid.cell >= smallest_ornate_cell)
        paint_foliage(canvas, walls, grid, style);
}

}  // namespace

void paint_bush(Canvas canvas, Rect area, const Style& style) {
    const Plan lone({"...", ".#.", "..."});
    canvas.fill_round(area, real(area.h) / 5, style.lawn);
    const Rect bush = area.grown(-area.h / 6).moved({0, -area.h / 24});
    paint_hedges(canvas, lone, {bush.corner() - Point{bush.h, bush.h}, lone.size(), bush.h}, style);
}

void Ground::prepare(const Plan& maze, int cell, const Style& style, float magnification) {
    const Grid grid{.size = {maze.width(), maze.height()}, .cell = cell};
    if (maze == plan_ && grid.area() == image_.bounds() && magnification == magnification_) return;
    magnification_ = magnification;
    plan_ = maze;
    image_ = {};  // Frees the old picture before the new one is made.
    image_ = Image(grid.area().w, grid.area().h);
    const Canvas canvas = image_.canvas();

    paint_lawn(canvas, maze, grid, style);
    paint_hedges(canvas, maze, grid, style);
    find_wells(maze);
    for (const auto& [cells, letter, scale] : wells_) {
        const Vec middle = cells.centre() - Vec{0.5F, 0.5F};
        const Pen pen(canvas, grid.pixel(middle), scale * real(cell));
        if (maze.tile(cells.corner()).is_exit()) {
            paint_exit(pen, letter);
        } else {
            paint_portal(pen, {real(cells.w), real(cells.h)}, letter);
        }
    }
    std::erase_if(wells_,
                  [&](const Well& well) { return maze.tile(well.cells.corner()).is_exit(); });
}

void Ground::paint_over_snakes(Canvas canvas, const Grid& grid) const {
    for (const auto& [cells, letter, scale] : wells_) {
        const Pen pen(canvas, grid.pixel(cells.centre() - Vec{0.5F, 0.5F}),
                      scale * real(grid.cell));
        paint_portal_depths(pen, {real(cells.w), real(cells.h)}, letter);
    }
}

void Ground::find_wells(const Plan& maze) {
    wells_.clear();
    for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
        const Point p = maze.point(cell);
        const Tile tile = maze.tile(p);
        if (!tile.is_portal() && !tile.is_exit()) continue;
        const auto same = [&](int dx, int dy) {
            const Point q = p + Point{dx, dy};
            return maze.contains(q) && maze.tile(q).symbol() == tile.symbol();
        };
        if (same(-1, 0) || same(0, -1)) continue;
        Rect cells{p.x, p.y, 1, 1};
        while (same(cells.w, 0)) ++cells.w;
        while (same(0, cells.h)) ++cells.h;
        wells_.push_back({cells, tile.letter(), cells.area() == 1 ? magnification_ : 1});
    }
}

}  // namespace serpiente
