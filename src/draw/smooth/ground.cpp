#include "draw/smooth/ground.hpp"

#include "draw/smooth/landscapes.hpp"
#include "draw/smooth/portal_art.hpp"

namespace serpiente {
namespace {

constexpr int patch_side = 256;
constexpr std::size_t most_patches = 128;  // They cover the largest tablet's screen.

}  // namespace

void Ground::prepare(const TileGrid& maze, const Grid& grid, const SmoothStyle& style,
                     float magnification) {
    const Grid at_origin{{}, grid.size, grid.cell, grid.cropped};
    if (maze == tiles_ && at_origin == grid_ && magnification == magnification_ &&
        style.landscape == style_.landscape)
        return;
    tiles_ = maze;
    grid_ = at_origin;
    style_ = style;
    magnification_ = magnification;
    patches_.clear();
    find_portals();
}

void Ground::paint(Canvas canvas, const Grid& grid) {
    const Rect board = grid_.area();
    // Each patch also goes through the art of the cells around it, so it should hold many cells.
    const int side = grid_.cropped ? patch_side : std::max(patch_side, 8 * grid_.cell);
    const Grid patches{
        grid.origin, {(board.w + side - 1) / side, (board.h + side - 1) / side}, side};
    patches.for_each_cell_in(canvas.clip() & grid.area(), [&](Point p) {
        const Rect place = patches.rect(p) & grid.area();
        patch_at(place.moved(Point{} - grid.origin)).copy_to(canvas, place.corner());
    });
}

void Ground::paint_over_snakes(Canvas canvas, const Grid& grid) const {
    for (const auto& [centre, size, tile, scale] : portals_) {
        const Pen pen(canvas, grid.pixel(centre), scale * real(grid.cell));
        if (tile.is_portal()) paint_portal_hole(pen, size, tile.letter());
    }
}

const PackedImage& Ground::patch_at(Rect area) {
    const auto kept = std::ranges::find(patches_, area.corner(), &Patch::corner);
    if (kept != patches_.end()) {
        if (!grid_.cropped) return kept->image;
        std::rotate(kept, kept + 1, patches_.end());
    } else {
        if (grid_.cropped && patches_.size() == most_patches) patches_.pop_front();
        Image image(area.w, area.h);
        const Canvas canvas = image.canvas().scrolled(area.corner());
        paint_terrain(canvas, tiles_, grid_, style_);
        paint_portals(canvas);
        patches_.push_back({area.corner(), PackedImage(image)});
    }
    return patches_.back().image;
}

/// Lists each rectangle of portal or exit tiles, from its top left cell.
void Ground::find_portals() {
    portals_.clear();
    grid_.for_each_cell_in(grid_.area(), [&](Point p) {
        const Tile tile = tiles_.tile(p);
        const auto same = [&](int dx, int dy) {
            const Point q = p + Point{dx, dy};
            return tiles_.contains(q) && tiles_.tile(q).symbol() == tile.symbol();
        };
        if ((!tile.is_portal() && !tile.is_exit()) || same(-1, 0) || same(0, -1)) return;
        Rect cells{p.x, p.y, 1, 1};
        while (same(cells.w, 0)) ++cells.w;
        while (same(0, cells.h)) ++cells.h;
        portals_.push_back({cells.centre() - Vec{0.5F, 0.5F},
                            {real(cells.w), real(cells.h)},
                            tile,
                            cells.area() == 1 ? std::max(magnification_, 1.2F) : 1});
    });
}

void Ground::paint_portals(Canvas canvas) const {
    for (const auto& [centre, size, tile, scale] : portals_) {
        const Pen pen(canvas, grid_.pixel(centre), scale * real(grid_.cell));
        const auto is_its_exit = [letter = tile.letter()](const Portal& other) {
            return other.tile.is_exit() && other.tile.letter() == letter;
        };
        if (tile.is_exit()) {
            paint_exit(pen, tile.letter());
        } else {
            paint_portal(pen, size, tile.letter(), std::ranges::any_of(portals_, is_its_exit));
        }
    }
}

}  // namespace serpiente
