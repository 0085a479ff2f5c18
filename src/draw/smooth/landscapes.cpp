#include "draw/smooth/landscapes.hpp"

#include <array>

#include "draw/smooth/floors.hpp"
#include "draw/smooth/skins.hpp"
#include "draw/smooth/walls.hpp"

namespace serpiente {
namespace {

struct LandscapeArt {
    void (*paint_floor)(const Terrain&);
    void (*paint_walls)(const Terrain&);
    Fruit fruit;
    GroundColors by_day;
};

/// In the order of Landscape.
constexpr std::array<LandscapeArt, landscape_count> landscape_art{{
    {paint_grass, paint_hedges, Fruit::usual, garden_style.ground},
    {paint_beach,
     paint_sea,
     Fruit::coconut,
     {.floor = rgb(0xEEDFAE),
      .other_floor = rgb(0xE9D8A4),
      .shadow = rgb(0xD2BC88),
      .ornament = rgb(0xD6C088),
      .wall = rgb(0x1C9FD0),
      .wall_side = rgb(0x1478B8),
      .wall_light = rgb(0x55D6DC),
      .detail = rgb(0xFFFFFF)}},
    {paint_dunes,
     paint_sandstone,
     Fruit::prickly_pear,
     {.floor = rgb(0xF2C888),
      .other_floor = rgb(0xEDC07E),
      .shadow = rgb(0xD09A60),
      .ornament = rgb(0xDDAA68),
      .wall = rgb(0xC9623A),
      .wall_side = rgb(0x8A3826),
      .wall_light = rgb(0xEE9A5E),
      .detail = rgb(0x2F8F52)}},
    {paint_flagstones,
     paint_masonry,
     Fruit::pomegranate,
     {.floor = rgb(0xBDCDB2),
      .other_floor = rgb(0xB5C6AB),
      .shadow = rgb(0x8DA590),
      .ornament = rgb(0xA2B69C),
      .wall = rgb(0x2F8577),
      .wall_side = rgb(0x174A4A),
      .wall_light = rgb(0x56B09A),
      .detail = rgb(0xFFCF4A)}},
    {paint_fallen_leaves,
     paint_autumn_trees,
     Fruit::plum,
     {.floor = rgb(0xC6BE78),
      .other_floor = rgb(0xBEB670),
      .shadow = rgb(0x9C9257),
      .ornament = rgb(0xB5A25C),
      .wall = rgb(0xCC3D26),
      .wall_side = rgb(0x42281A),
      .wall_light = rgb(0xF07F22),
      .detail = rgb(0xFFC93C)}},
    {paint_snowfield,
     paint_ice,
     Fruit::strawberry,
     {.floor = rgb(0xC9E0F5),
      .other_floor = rgb(0xC1D9F1),
      .shadow = rgb(0x9CBAE0),
      .ornament = rgb(0xA8C5E7),
      .wall = rgb(0x3F94DE),
      .wall_side = rgb(0x2659A8),
      .wall_light = rgb(0x94DCF8),
      .detail = rgb(0xFFFFFF)}},
    {paint_cave_floor,
     paint_crystals,
     Fruit::fig,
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
     Fruit::chilli,
     {.floor = rgb(0x40302F),
      .other_floor = rgb(0x3A2A2A),
      .shadow = rgb(0x7A3220),
      .ornament = rgb(0x2A1D1F),
      .wall = rgb(0x463C4C),
      .wall_side = rgb(0x1E1822),
      .wall_light = rgb(0x756A7C),
      .detail = rgb(0xF2601A)}},
}};

const LandscapeArt& art_of(Landscape landscape) {
    return landscape_art.at(static_cast<std::size_t>(landscape));
}

/// A colour made darker, if need be, so that it is no brighter than `most`.
Color dimmed(Color color, float most) { return mix(black, color, most / color.brightness()); }

/// A landscape in the light of a dark theme. A light floor takes on the hue of the walls' shade,
/// since sand or snow that is only dimmed turns grey.
GroundColors by_night(const GroundColors& day, const GroundColors& night) {
    const bool always_dark = is_dark(day.floor);
    const float most = 1.1F * night.floor.brightness();
    const Color tinted = mix(dimmed(day.floor, most), dimmed(day.wall_side, most), 0.45F);
    const Color floor = mix(always_dark ? mix(day.floor, black, 0.4F) : tinted, night.floor, 0.15F);
    const auto moonlit = [&](Color color) { return mix(color, night.floor, 0.22F); };
    return {.floor = floor,
            .other_floor = mix(floor, black, 0.09F),
            .shadow = always_dark ? mix(floor, day.shadow, 0.7F) : mix(floor, black, 0.35F),
            .ornament = mix(floor, day.ornament, always_dark ? 0.6F : 0.13F),
            .wall = moonlit(day.wall),
            .wall_side = moonlit(day.wall_side),
            .wall_light = moonlit(day.wall_light),
            .detail = mix(day.detail, night.wall_light, 0.16F)};
}

}  // namespace

SmoothStyle style_in(Landscape landscape, const SmoothStyle& theme) {
    if (landscape == Landscape::garden || theme.high_contrast) return theme;
    const GroundColors& by_day = art_of(landscape).by_day;
    const bool night = is_dark(theme.ground.floor);
    SmoothStyle style = theme;
    style.landscape = landscape;
    style.fruit = art_of(landscape).fruit;
    style.ground = night ? by_night(by_day, theme.ground) : by_day;
    for (Skin& skin : style.skins) lighten_against(style.ground.floor, skin);
    return style;
}

void paint_terrain(Canvas canvas, const TileGrid& maze, const Grid& grid,
                   const SmoothStyle& style) {
    const GroundColors& colors = style.ground;
    grid.for_each_cell_in(canvas.clip(), [&](Point p) {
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

}  // namespace serpiente
