#include "draw/smooth/walls.hpp"

#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

void paint_foliage(const Terrain& terrain, Point p, EffectsRandom& random) {
    const GroundColors& colors = terrain.colors;
    // Leaves may stray towards a neighbouring hedge, but keep clear of an open side.
    const auto reach = [&](Direction side, float open) {
        return terrain.is_open(p, side) ? open : 0.42F;
    };
    const bool upright = terrain.wall_at(p + Point{0, 1}) || terrain.wall_at(p - Point{0, 1});
    const Vec least{upright ? -0.27F : -reach(Direction::left, 0.24F),
                    -reach(Direction::up, 0.24F)};
    const Vec most{upright ? 0.27F : reach(Direction::right, 0.24F), reach(Direction::down, 0.06F)};

    const Pen pen = terrain.pen_at(p);
    const auto somewhere_in = [&](int quarter) {
        const Vec part{real(quarter % 2), real(quarter / 2 % 2)};
        return Vec{mix(least.x, most.x, (part.x + random.between(0.1F, 0.9F)) / 2),
                   mix(least.y, most.y, (part.y + random.between(0.1F, 0.9F)) / 2)};
    };
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Color tint =
            random.one_in(3) ? mix(colors.wall, colors.wall_side, 0.4F) : colors.wall_light;
        const Vec place = somewhere_in(quarter);
        const float size = random.between(0.13F, 0.18F);
        paint_leaf(pen.at(place, size, random.between(0, 2 * pi)), tint);
    }
    if (random.one_in(7))
        paint_blossom(pen.at(mix(least, most, random.between(0.3F, 0.7F)), 0.15F), colors.detail);
}

/// The corners of a square, one unit across, whose own corners are chipped off unevenly.
std::vector<Vec> chipped_square(EffectsRandom& random) {
    std::vector<Vec> corners;
    for (const Direction side : all_directions) {
        const Vec out = Vec::of(side);
        for (const float end : {-1.F, 1.F}) {
            corners.push_back(out * random.between(0.45F, 0.52F) +
                              out.across() * (end * random.between(0.18F, 0.42F)));
        }
    }
    return corners;
}

void paint_cactus(const Pen& pen, Color color) {
    pen.line({0, 0.16F}, {0, -0.32F}, 0.18F, color);
    pen.curve({0, 0}, {-0.24F, 0.02F}, {-0.22F, -0.2F}, 0.12F, color);
    pen.curve({0, 0.06F}, {0.24F, 0.08F}, {0.22F, -0.12F}, 0.12F, color);
    pen.line({-0.02F, 0.1F}, {-0.02F, -0.3F}, 0.04F, white.faded(0.3F));
}

/// A square spiral, as on the walls of Mitla.
void paint_fret(const Pen& pen, Color color) {
    Vec from{-1, 1};
    for (const Vec to : {Vec{-1, -1}, Vec{1, -1}, Vec{1, 1}, Vec{0, 1}, Vec{0, 0}}) {
        pen.line(from, to, 0.42F, color);
        from = to;
    }
}

/// A pointed prism that stands on the origin and is one unit high.
void paint_prism(const Pen& pen, Color color, Color shade) {
    pen.polygon({{-0.17F, 0}, {-0.25F, -0.7F}, {0, -1}, {0.25F, -0.7F}, {0.17F, 0}},
                mix(color, shade, 0.45F));
    pen.polygon({{-0.17F, 0}, {-0.25F, -0.7F}, {0, -1}, {0.06F, -0.64F}, {0.04F, 0.04F}}, color);
    pen.polygon({{-0.25F, -0.7F}, {0, -1}, {0.06F, -0.64F}}, mix(color, white, 0.5F));
}

}  // namespace

void paint_hedges(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.fill_walls(colors.shadow, {.top = 0.1F, .bottom = 0.14F});
    terrain.fill_walls(colors.wall_side);
    terrain.fill_walls(colors.wall_light, {.bottom = -0.22F});
    terrain.fill_walls(colors.wall, {.top = 0.06F, .bottom = -0.22F});
    terrain.decorate_walls(
        [&](Point p, EffectsRandom& random) { paint_foliage(terrain, p, random); });
}

void paint_sea(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.fill_walls(colors.shadow, {.spread = 0.17F, .radius = 0.55F});
    terrain.fill_walls(colors.detail, {.spread = 0.03F, .radius = 0.42F});
    terrain.decorate_walls([&](Point p, EffectsRandom& random) {
        for (const Direction side : all_directions) {
            if (!terrain.is_open(p, side)) continue;
            const Pen shore = terrain.pen_at(p).at({}, 1, Vec::of(side).angle());
            for (const float along : {-0.3F, 0.F, 0.3F})
                shore.circle({0.41F, along}, random.between(0.13F, 0.2F), colors.detail);
        }
    });
    terrain.fill_walls(colors.wall_light, {.spread = -0.04F, .radius = 0.36F});
    terrain.fill_walls(colors.wall, {.spread = terrain.ornate() ? -0.15F : 0});
    terrain.fill_walls(mix(colors.wall, colors.wall_side, 0.45F),
                       {.spread = -0.3F, .radius = 0.2F});
    terrain.decorate_walls([&](Point p, EffectsRandom& random) {
        if ((p.x + p.y) % 2 != 0) return;
        const Pen pen = terrain.pen_at(p, {0, random.between(-0.14F, 0.06F)});
        const Color crest = mix(colors.wall_light, colors.detail, 0.6F);
        for (const float side : {-1.F, 1.F})
            pen.curve({0, -0.03F}, {0.1F * side, 0.14F}, {0.23F * side, 0.03F}, 0.06F, crest);
    });
}

void paint_sandstone(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.fill_walls(colors.shadow, {.top = 0.1F, .bottom = 0.16F, .radius = 0.2F});
    // Bands of darker and lighter rock show on the cliff.
    for (int band = 0; band < 4; ++band) {
        terrain.fill_walls(mix(colors.wall_side, colors.wall, band % 2 == 0 ? 0 : 0.6F),
                           {.bottom = -0.09F * real(band), .radius = 0.18F});
    }
    terrain.fill_walls(colors.wall, {.bottom = -0.34F, .radius = 0.18F});
    terrain.decorate_walls([&](Point p, EffectsRandom& random) {
        const bool cliff = terrain.is_open(p, Direction::down);
        const Pen pen = terrain.pen_at(p, {0, cliff ? -0.19F : -0.04F});
        const std::vector<Vec> slab = chipped_square(random);
        const float size = random.between(0.7F, 0.98F);
        const auto layer = [&](float y, float scale, Color color) {
            pen.at({0, y}, scale).stretched(1, cliff ? 0.58F : 0.8F).polygon(slab, color);
        };
        layer(0.05F, size, mix(colors.wall, colors.wall_side, 0.55F));
        layer(-0.04F, size, mix(colors.wall, colors.wall_light, random.between(0.35F, 0.8F)));
        if (random.one_in(9)) return paint_cactus(pen, colors.detail);
        if (!random.one_in(2)) return;
        layer(-0.04F, 0.55F * size, colors.wall);
        layer(-0.11F, 0.55F * size, colors.wall_light);
    });
}

void paint_masonry(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.fill_walls(colors.shadow, {.top = 0.1F, .bottom = 0.16F, .radius = 0});
    terrain.fill_walls(colors.wall_side, {.radius = 0});
    if (!terrain.ornate()) terrain.fill_walls(colors.wall, {.bottom = -0.2F, .radius = 0});
    terrain.decorate_walls([&](Point p, EffectsRandom& random) {
        const int cell = terrain.grid.cell;
        const int bevel = std::max(1, cell / 24);
        Rect block = terrain.grid.rect(p).grown(-bevel);
        if (terrain.is_open(p, Direction::down)) block.cut_bottom(cell / 6);
        terrain.canvas.fill(block, colors.wall_light);
        terrain.canvas.fill(block & block.moved({bevel, bevel}),
                            mix(colors.wall, colors.wall_light, random.between(0, 0.25F)));

        const Pen pen(terrain.canvas, block.centre(), 0.25F * real(block.h));
        if ((p.x + 3 * p.y) % 7 != 0) {
            paint_fret(pen.at({0.1F, 0.2F}), colors.wall_light);
            return paint_fret(pen, colors.wall_side);
        }
        pen.star({0, 0.2F}, 8, 1.65F, 1.1F, colors.wall_side);
        pen.star({}, 8, 1.55F, 1, colors.detail);
        pen.arc({}, 0.6F, 0, 2 * pi, 0.25F, colors.wall_side.faded(0.6F));
    });
}

void paint_autumn_trees(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.fill_walls(colors.shadow, {.top = 0.2F, .bottom = 0.16F, .radius = 0.45F});
    terrain.fill_walls(colors.wall_side, {.spread = -0.06F, .radius = 0.4F});
    if (!terrain.ornate()) terrain.fill_walls(colors.wall, {.bottom = -0.2F, .radius = 0.5F});
    terrain.decorate_walls([&](Point p, EffectsRandom& random) {
        const Color turning = random.one_in(5) ? colors.detail : colors.wall_light;
        const Color leaves = mix(colors.wall, turning, random.between(0, 1));
        const Pen tree = terrain.pen_at(p, {random.between(-0.04F, 0.04F), -0.06F});
        const auto crown = [&](Vec at, float size, Color color) {
            const Pen pen = tree.at(at, size, random.between(0, pi));
            pen.circle({}, 0.38F, color);
            for (int i = 0; i < 6; ++i)
                pen.circle(Vec::at_angle(pi * real(i) / 3) * 0.32F, random.between(0.19F, 0.27F),
                           color);
        };
        tree.polygon({{-0.07F, 0.2F}, {0.07F, 0.2F}, {0.13F, 0.58F}, {-0.13F, 0.58F}},
                     colors.wall_side);
        crown({}, 0.98F, mix(mix(leaves, colors.wall, 0.4F), colors.wall_side, 0.35F));
        crown({-0.03F, -0.08F}, 0.8F, leaves);
        for (const Vec at : {Vec{-0.2F, -0.12F}, Vec{0, -0.28F}, Vec{0.1F, -0.04F}}) {
            paint_leaf(tree.at(at, random.between(0.09F, 0.14F), random.between(-1.2F, 0.2F)),
                       mix(mix(leaves, colors.detail, 0.6F), white, 0.12F));
        }
    });
}

void paint_ice(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.fill_walls(colors.shadow, {.top = 0.1F, .bottom = 0.14F, .radius = 0.15F});
    terrain.fill_walls(colors.wall_side, {.radius = 0.12F});
    if (!terrain.ornate()) terrain.fill_walls(colors.wall, {.bottom = -0.2F, .radius = 0});
    terrain.decorate_walls([&](Point p, EffectsRandom& random) {
        const Pen pen = terrain.pen_at(p);
        const Color ice = mix(colors.wall, colors.wall_light, random.between(0, 0.3F));
        pen.polygon({{-0.46F, -0.46F}, {0.46F, -0.46F}, {0.46F, 0.4F}, {-0.46F, 0.4F}},
                    {mix(ice, colors.wall_light, 0.6F), ice, {-0.4F, -0.4F}, 0.9F});
        pen.line({-0.28F, 0.2F}, {0.14F, -0.28F}, 0.11F, colors.detail.faded(0.45F));
        pen.line({0.02F, 0.2F}, {0.28F, -0.1F}, 0.05F, colors.detail.faded(0.45F));
        if (!terrain.is_open(p, Direction::up)) return;
        // Snow lies on top, and icicles hang from it.
        for (const float x : {-0.3F, 0.F, 0.3F}) {
            const Pen drip = pen.at({x, -0.38F});
            drip.polygon({{-0.1F, 0}, {0.1F, 0}, {0, random.between(0.2F, 0.48F)}}, colors.detail);
            drip.ellipse({}, {0.22F, random.between(0.11F, 0.17F)}, 0, colors.detail);
        }
    });
}

void paint_crystals(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.fill_walls(colors.shadow, {.spread = 0.14F, .radius = 0.45F});
    terrain.fill_walls(terrain.ornate() ? colors.wall_side : colors.wall, {.radius = 0.2F});
    terrain.decorate_walls([&](Point p, EffectsRandom& random) {
        const Pen pen = terrain.pen_at(p, {0, 0.42F}).at({}, 1, random.between(-0.18F, 0.18F));
        const Color tint = random.one_in(6) ? colors.detail : colors.wall_light;
        const Color color = mix(colors.wall, tint, random.between(0.4F, 1));
        for (const float side : {-1.F, 1.F}) {
            paint_prism(pen.at({0.14F * side, 0}, random.between(0.6F, 0.8F), 0.48F * side),
                        colors.wall, colors.wall_side);
        }
        paint_prism(pen.at({}, random.between(0.85F, 1.05F)), color, colors.wall_side);
    });
}

void paint_basalt(const Terrain& terrain) {
    const GroundColors& colors = terrain.colors;
    terrain.fill_walls(mix(colors.floor, colors.shadow, 0.45F), {.spread = 0.24F, .radius = 0.5F});
    terrain.fill_walls(colors.shadow, {.spread = 0.12F, .radius = 0.4F});
    terrain.fill_walls(colors.detail, {.spread = 0.02F});
    if (!terrain.ornate()) return;
    terrain.fill_walls(mix(colors.detail, rgb(0xFFE14D), 0.35F), {.spread = -0.2F});
    terrain.decorate_walls([&](Point p, EffectsRandom& random) {
        const std::vector<Vec> rock = chipped_square(random);
        const Pen pen = terrain.pen_at(p).at({}, 0.96F, random.between(-0.12F, 0.12F));
        pen.polygon(rock, colors.wall_side);
        pen.at({0, -0.08F})
            .stretched(0.84F, 0.7F)
            .polygon(rock, {colors.wall_light, colors.wall, {-0.3F, -0.4F}, 0.9F});
        if (!random.one_in(4)) return;
        const Pen seam = pen.at({}, 1, random.between(0, 2 * pi));
        seam.polygon(
            {{-0.52F, -0.07F}, {-0.14F, 0.02F}, {0.2F, -0.12F}, {-0.12F, 0.12F}, {-0.52F, 0.06F}},
            colors.detail);
    });
}

}  // namespace serpiente
