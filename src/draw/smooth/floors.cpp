#include "draw/smooth/floors.hpp"

#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

/// A pen somewhere near the middle of a cell, turned by up to `turn` either way.
Pen scattered(const Terrain& terrain, Point p, EffectsRandom& random, float turn) {
    const Vec aside{random.between(-0.2F, 0.2F), random.between(-0.2F, 0.2F)};
    return terrain.pen_at(p, aside).at({}, 1, random.between(-turn, turn));
}

/// A line like a tilde, two units long.
void paint_ripple(const Pen& pen, float width, Color color) {
    pen.curve({-1, 0.05F}, {-0.5F, -0.25F}, {0, 0}, width, color);
    pen.curve({0, 0}, {0.5F, 0.25F}, {1, -0.05F}, width, color);
}

void paint_crack(const Pen& pen, float width, Color color) {
    pen.line({-0.36F, -0.06F}, {-0.12F, 0.06F}, width, color);
    pen.line({-0.12F, 0.06F}, {0.08F, -0.06F}, width, color);
    pen.line({0.08F, -0.06F}, {0.34F, 0.04F}, width, color);
    pen.line({0.08F, -0.06F}, {0.13F, -0.24F}, width, color);
}

void paint_grains(const Pen& pen, Color color) {
    for (const Vec at : {Vec{-0.14F, 0.06F}, Vec{0.04F, -0.12F}, Vec{0.15F, 0.12F}})
        pen.circle(at, 0.035F, color);
}

}  // namespace

void paint_grass(const Terrain& terrain) {
    if (terrain.grid.cell < 2 * Terrain::smallest_ornate_cell) return;
    terrain.decorate_floor(11, [&](Point p, EffectsRandom& random) {
        const Pen pen = terrain.pen_at(p, {random.between(-0.2F, 0.2F), random.between(0, 0.3F)});
        for (const float lean : {-1.F, 0.F, 1.F}) {
            pen.line({0.06F * lean, 0}, {0.13F * lean, -0.19F + 0.06F * std::abs(lean)}, 0.055F,
                     terrain.colors.ornament);
        }
    });
}

void paint_beach(const Terrain& terrain) {
    const Color ink = terrain.colors.ornament;
    terrain.decorate_floor(6, [&](Point p, EffectsRandom& random) {
        const Pen pen = scattered(terrain, p, random, 0.7F);
        if (!random.one_in(3)) return paint_grains(pen, ink);
        if (random.one_in(3)) return pen.star({}, 5, 0.22F, 0.09F, ink);
        for (int rib = -2; rib <= 2; ++rib) {  // A scallop's shell.
            pen.at({0, 0.14F}, 1, 0.4F * real(rib)).ellipse({0, -0.16F}, {0.04F, 0.15F}, 0, ink);
        }
    });
}

void paint_dunes(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.decorate_floor(10, [&](Point p, EffectsRandom& random) {
        const Pen pen = scattered(terrain, p, random, 0.08F).at({}, 1, -0.15F);
        if (random.one_in(4)) return paint_grains(pen, colors.ornament);
        paint_ripple(pen.at({}, random.between(0.55F, 0.8F)), 0.075F, colors.ornament);
        paint_ripple(pen.at({0.2F, 0.24F}, 0.42F), 0.1F, colors.ornament);
    });
}

void paint_flagstones(const Terrain& terrain) {
    if (!terrain.ornate()) return;
    const Grid& grid = terrain.grid;
    const GroundColors& colors = terrain.colors;
    const int joint = std::max(1, grid.cell / 20);
    grid.for_each_cell_in(terrain.canvas.clip(), [&](Point p) {
        Rect stone = grid.rect(p);
        terrain.canvas.fill(stone.cut_bottom(joint), colors.ornament);
        terrain.canvas.fill(stone.cut_right(joint), colors.ornament);
        terrain.canvas.fill(stone.cut_top(joint), white.faded(0.25F * colors.floor.brightness()));
    });
    terrain.decorate_floor(14, [&](Point p, EffectsRandom& random) {
        paint_crack(scattered(terrain, p, random, pi).at({}, 0.8F), 0.05F, colors.ornament);
    });
}

void paint_fallen_leaves(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.decorate_floor(5, [&](Point p, EffectsRandom& random) {
        const Pen pen = scattered(terrain, p, random, pi).at({}, random.between(0.14F, 0.2F));
        const Color tint = mix(colors.ornament, colors.wall, random.between(0, 0.25F));
        pen.line({-1.4F, 0}, {}, 0.2F, tint);
        if (random.one_in(2)) return paint_leaf(pen, tint);
        for (const float turn : {-0.95F, 0.F, 0.95F})
            paint_leaf(pen.at({-0.7F, 0}, 0.8F, turn).at({0.9F, 0}), tint);
    });
}

void paint_snowfield(const Terrain& terrain) {
    const Color ink = terrain.colors.ornament;
    terrain.decorate_floor(9, [&](Point p, EffectsRandom& random) {
        if (random.one_in(2)) {  // A drift.
            const Pen pen = scattered(terrain, p, random, 0);
            pen.curve({-0.42F, 0.08F}, {-0.1F, -0.2F}, {0.2F, 0.06F}, 0.055F, ink);
            return pen.curve({0.12F, -0.02F}, {0.3F, -0.1F}, {0.46F, 0.08F}, 0.055F, ink);
        }
        const Pen pen = scattered(terrain, p, random, pi);
        if (random.one_in(2)) {  // A snowflake.
            for (const float angle : {0.F, pi / 3, -pi / 3})
                pen.at({}, 1, angle).line({-0.15F, 0}, {0.15F, 0}, 0.04F, ink);
            return;
        }
        for (int step = -2; step < 2; ++step)  // An animal's tracks.
            pen.ellipse({0.22F * real(step), step % 2 == 0 ? 0.07F : -0.07F}, {0.07F, 0.045F}, 0,
                        ink);
    });
}

void paint_cave_floor(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.decorate_floor(7, [&](Point p, EffectsRandom& random) {
        const Pen pen = scattered(terrain, p, random, 0);
        if (random.one_in(3))
            return pen.star({}, 4, 0.15F, 0.04F, mix(colors.ornament, colors.detail, 0.2F));
        if (!random.one_in(3)) return paint_grains(pen, colors.ornament);
        for (const float radius : {0.14F, 0.32F})  // The rings that a drip makes.
            pen.stretched(1, 0.5F).arc({}, radius, 0, 2 * pi, 0.06F, colors.ornament);
    });
}

void paint_cinders(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.decorate_floor(7, [&](Point p, EffectsRandom& random) {
        const Pen pen = scattered(terrain, p, random, pi);
        const Color ember = mix(colors.shadow, colors.detail, 0.15F);
        if (random.one_in(3)) return paint_grains(pen, ember);
        paint_crack(pen, 0.075F, colors.ornament);
        if (random.one_in(2)) paint_crack(pen, 0.04F, ember);
    });
}

}  // namespace serpiente
