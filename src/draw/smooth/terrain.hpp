#pragma once

#include "core/tile_grid.hpp"
#include "draw/grid.hpp"
#include "draw/paint/pen.hpp"
#include "draw/smooth/effects_random.hpp"
#include "draw/smooth/style.hpp"

namespace serpiente {

/// How one layer of paint differs from the walls' own cells, in parts of a cell.
struct WallLayer {
    float top = 0;  ///< How far down its top edge is moved, and then its bottom edge.
    float bottom = 0;
    float spread = 0;  ///< How far it reaches out on every side. It shrinks if this is negative.
    float radius = 0.3F;
};

/// A maze on a canvas, with the tools that every landscape's floor and walls are painted with.
struct Terrain {
    static constexpr int smallest_ornate_cell = 12;

    Canvas canvas;
    const TileGrid& maze;
    Grid grid;
    const GroundColors& colors;

    /// Whether cells are large enough for details.
    [[nodiscard]] bool ornate() const { return grid.cell >= smallest_ornate_cell; }

    /// The pixels of every cell whose art may reach the canvas's clip.
    [[nodiscard]] Rect within_reach() const { return canvas.clip().grown(2 * grid.cell); }

    /// Whether there is wall at `p`. Walls on the maze's edge carry on past it.
    [[nodiscard]] bool wall_at(Point p) const;
    [[nodiscard]] bool is_open(Point p, Direction side) const { return !wall_at(p + offset(side)); }

    /// A pen whose unit is a cell, at the middle of one or this far from it.
    [[nodiscard]] Pen pen_at(Point p, Vec aside = {}) const {
        return {canvas, grid.pixel(Vec::of(p) + aside), real(grid.cell)};
    }

    /// Fills the shape of all the walls. The colour must be opaque.
    void fill_walls(Color color, WallLayer layer = {}) const;

    /// Calls `paint` with each cell of wall and its own random numbers, if cells are ornate.
    void decorate_walls(auto paint) const {
        if (!ornate()) return;
        grid.for_each_cell_in(within_reach(), [&](Point p) {
            EffectsRandom random(p.x, p.y, 2);
            if (wall_at(p)) paint(p, random);
        });
    }

    /// The same for about one in `rarity` of the cells of bare floor.
    void decorate_floor(int rarity, auto paint) const {
        if (!ornate()) return;
        grid.for_each_cell_in(within_reach(), [&](Point p) {
            EffectsRandom random(p.x, p.y, 1);
            if (maze.tile(p).symbol() == '.' && random.one_in(real(rarity))) paint(p, random);
        });
    }
};

}  // namespace serpiente
