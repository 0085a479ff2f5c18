#include "draw/smooth/landscapes.hpp"

#include <array>

#include "draw/smooth/floors.hpp"
#include "draw/smooth/foods.hpp"
#include "draw/smooth/pictures.hpp"
#include "draw/smooth/walls.hpp"

namespace serpiente {
namespace {

constexpr float dark_floor = 0.3F;  // A floor is dark if its brightness is less.
constexpr float least_lead = 0.3F;  // How much brighter than a dark floor a snake must be.

struct LandscapeArt {
    void (*paint_floor)(const Terrain&);
    void (*paint_walls)(const Terrain&);
    void (*paint_food)(const Pen&);  // Null for the apple, which depends on the theme.
    Color juice;
    GroundColors by_day;
};

/// In the order of Landscape.
constexpr std::array<LandscapeArt, landscape_count> landscape_art{{
    {paint_grass, paint_hedges, nullptr, rgb(0xF5402F), garden_style.ground},
    {paint_beach,
     paint_sea,
     paint_coconut,
     rgb(0xFFFFFF),
     {.floor = rgb(0xFAEEC8),
      .other_floor = rgb(0xF5E7BC),
      .shadow = rgb(0xE3CF9E),
      .ornament = rgb(0xE6D2A2),
      .wall = rgb(0x1C9FD0),
      .wall_side = rgb(0x1478B8),
      .wall_light = rgb(0x55D6DC),
      .detail = rgb(0xFFFFFF)}},
    {paint_dunes,
     paint_sandstone,
     paint_prickly_pear,
     rgb(0xF0367F),
     {.floor = rgb(0xF5D491),
      .other_floor = rgb(0xF0CC86),
      .shadow = rgb(0xD6A765),
      .ornament = rgb(0xE2B870),
      .wall = rgb(0xC9623A),
      .wall_side = rgb(0x8A3826),
      .wall_light = rgb(0xEE9A5E),
      .detail = rgb(0x2F8F52)}},
    {paint_flagstones,
     paint_masonry,
     paint_pomegranate,
     rgb(0xFF3355),
     {.floor = rgb(0xC9D6C0),
      .other_floor = rgb(0xC0CFB8),
      .shadow = rgb(0x98AE9B),
      .ornament = rgb(0xAEC0A9),
      .wall = rgb(0x2F8577),
      .wall_side = rgb(0x174A4A),
      .wall_light = rgb(0x56B09A),
      .detail = rgb(0xFFCF4A)}},
    {paint_fallen_leaves,
     paint_autumn_trees,
     paint_plum,
     rgb(0xB03AA8),
     {.floor = rgb(0xC6BE78),
      .other_floor = rgb(0xBEB670),
      .shadow = rgb(0x9C9257),
      .ornament = rgb(0xB5A25C),
      .wall = rgb(0xCC3D26),
      .wall_side = rgb(0x5E2418),
      .wall_light = rgb(0xF07F22),
      .detail = rgb(0xFFC93C)}},
    {paint_snowfield,
     paint_ice,
     paint_strawberry,
     rgb(0xFF4D5E),
     {.floor = rgb(0xD3E6F7),
      .other_floor = rgb(0xCADFF3),
      .shadow = rgb(0xA5C2E4),
      .ornament = rgb(0xB2CDEA),
      .wall = rgb(0x3F94DE),
      .wall_side = rgb(0x2659A8),
      .wall_light = rgb(0x94DCF8),
      .detail = rgb(0xFFFFFF)}},
    {paint_cave_floor,
     paint_crystals,
     paint_fig,
     rgb(0xC8FF5A),
     {.floor = rgb(0x1F3F4A),
      .other_floor = rgb(0x1B3944),
      .shadow = rgb(0x2C3F5E),
      .ornament = rgb(0x2B5460),
      .wall = rgb(0xB24FD0),
      .wall_side = rgb(0x43236B),
      .wall_light = rgb(0xF08CE8),
      .detail = rgb(0x6FF0F0)}},
    {paint_cinders,
     paint_basalt,
     paint_chilli,
     rgb(0xFF4630),
     {.floor = rgb(0x40302F),
      .other_floor = rgb(0x3A2A2A),
      .shadow = rgb(0x7A3220),
      .ornament = rgb(0x2A1D1F),
      .wall = rgb(0x463C4C),
      .wall_side = rgb(0x1E1822),
      .wall_light = rgb(0x756A7C),
      .detail = rgb(0xFF6A1A)}},
}};

const LandscapeArt& art_of(Landscape landscape) {
    return landscape_art.at(static_cast<std::size_t>(landscape));
}

/// Dims the floor and the walls to about those of a dark theme, and tints them with its colours.
GroundColors by_night(GroundColors colors, const GroundColors& night) {
    const auto dim = [](std::initializer_list<Color*> group, Color like, float tint) {
        const float light =
            std::min(0.8F, 1.2F * like.brightness() / (*group.begin())->brightness());
        for (Color* color : group) *color = mix(mix(black, *color, light), like, tint);
    };
    dim({&colors.floor, &colors.other_floor, &colors.shadow, &colors.ornament}, night.floor, 0.3F);
    dim({&colors.wall, &colors.wall_side, &colors.wall_light}, night.wall, 0.14F);
    colors.detail = mix(colors.detail, night.wall, 0.2F);
    return colors;
}

/// Lightens a snake that would be lost on a dark floor.
void lighten_against(Color floor, Skin& skin) {
    const float body = skin.body.brightness();
    const float lack = floor.brightness() + least_lead - body;
    if (floor.brightness() >= dark_floor || lack <= 0) return;
    for (Color* color : {&skin.body, &skin.belly}) *color = mix(*color, white, lack / (1 - body));
}

}  // namespace

SmoothStyle style_in(Landscape landscape, const SmoothStyle& theme) {
    if (landscape == Landscape::garden || theme.high_contrast) return theme;
    const GroundColors& by_day = art_of(landscape).by_day;
    const bool night = theme.ground.floor.brightness() < dark_floor;
    SmoothStyle style = theme;
    style.landscape = landscape;
    style.ground = night ? by_night(by_day, theme.ground) : by_day;
    for (Skin& skin : style.skins) lighten_against(style.ground.floor, skin);
    return style;
}

void paint_terrain(Canvas canvas, const TileGrid& maze, const Grid& grid,
                   const SmoothStyle& style) {
    const GroundColors& colors = style.ground;
    grid.for_each_cell_in(grid.area(), [&](Point p) {
        canvas.fill(grid.rect(p), (p.x + p.y) % 2 == 0 ? colors.floor : colors.other_floor);
    });
    const Terrain terrain{canvas, maze, grid, colors};
    if (style.high_contrast) return terrain.fill_walls(colors.wall);
    art_of(style.landscape).paint_floor(terrain);
    art_of(style.landscape).paint_walls(terrain);
}

void paint_wall_icon(Canvas canvas, Rect area, const SmoothStyle& style) {
    const TileGrid lone({"...", ".#.", "..."});
    canvas.fill_round(area, real(area.h) / 5, style.ground.floor);
    const Rect wall = area.grown(-area.h / 6).moved({0, -area.h / 24});
    const Grid grid{wall.corner() - Point{wall.h, wall.h}, lone.size(), wall.h};
    const Terrain terrain{canvas, lone, grid, style.ground};
    if (style.high_contrast) return terrain.fill_walls(style.ground.wall);
    art_of(style.landscape).paint_walls(terrain);
}

void paint_food(const Pen& pen, const SmoothStyle& style) {
    pen.ellipse({0, 0.39F}, {0.34F, 0.1F}, 0, black.faded(style.shadow_opacity));
    if (style.landscape == Landscape::garden) return paint_apple(pen, style);
    art_of(style.landscape).paint_food(pen);
}

Color juice_color(const SmoothStyle& style) { return art_of(style.landscape).juice; }

}  // namespace serpiente
