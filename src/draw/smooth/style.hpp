#pragma once

#include "core/snake_id.hpp"
#include "draw/palette.hpp"
#include "play/landscape.hpp"

namespace serpiente {

/// One snake's colours.
struct Skin {
    Color body;
    Color belly;  ///< The shaded underside.
    Color marks;
};

/// The colours of all that never moves on a board.
struct GroundColors {
    Color floor;
    Color other_floor;
    Color shadow;    ///< Of the floor at the foot of a wall, in its shadow or its glow.
    Color ornament;  ///< Of the faint marks on the floor.
    Color wall;
    Color wall_side;
    Color wall_light;
    Color detail;  ///< Of what stands out on a wall: blossom, foam, gold or lava.
};

/// The colours of a smooth theme. All smooth themes draw the same shapes.
struct SmoothStyle {
    Palette palette;
    GroundColors ground;
    float shadow_opacity;  ///< Under snakes and items.
    Color ghost;
    PerSnake<Skin> skins;
    bool high_contrast = false;  ///< No ornament, and a bright outline round every item.
    Landscape landscape = Landscape::garden;  ///< Whose shapes are drawn in these colours.
};

inline constexpr SmoothStyle garden_style{
    .palette = {.background = rgb(0x17452F),
                .pattern = rgb(0x1A4B33),
                .surface = rgb(0x276344),
                .card = rgb(0x143D2A),
                .shade = rgb(0x0D2E1F),
                .text = rgb(0xFFFBEA),
                .muted = rgb(0xB9DDB0),
                .accent = rgb(0xFFD044),
                .on_accent = rgb(0x3B2A05)},
    .ground = {.floor = rgb(0xB7E06B),
               .other_floor = rgb(0xAED962),
               .shadow = rgb(0x8EBF52),
               .ornament = rgb(0x9CCB53),
               .wall = rgb(0x3C9447),
               .wall_side = rgb(0x246C38),
               .wall_light = rgb(0x58B056),
               .detail = rgb(0xFFF4F0)},
    .shadow_opacity = 0.17F,
    .ghost = white,
    .skins = {{{rgb(0x6C5CF6), rgb(0x4A3BC9), rgb(0xFFE27A)},
               {rgb(0xFF8A2B), rgb(0xD1600F), rgb(0xFFF0C9)},
               {rgb(0x1BA7E8), rgb(0x0F78B5), rgb(0x0B4A7D)},
               {rgb(0xF7589F), rgb(0xC73378), rgb(0xFFE6F1)},
               {rgb(0xFFFDF2), rgb(0xCFC5A8), rgb(0xC2452D)},
               {rgb(0x3A3F58), rgb(0x22253A), rgb(0xFFD044)}}},
};

inline constexpr SmoothStyle night_style{
    .palette = {.background = rgb(0x0B1028),
                .pattern = rgb(0x0E142F),
                .surface = rgb(0x212C58),
                .card = rgb(0x121938),
                .shade = rgb(0x050817),
                .text = rgb(0xEEF2FF),
                .muted = rgb(0xA3B1E3),
                .accent = rgb(0x4FE8BE),
                .on_accent = rgb(0x05281F)},
    .ground = {.floor = rgb(0x1C2A4C),
               .other_floor = rgb(0x192646),
               .shadow = rgb(0x111A35),
               .ornament = rgb(0x26395F),
               .wall = rgb(0x35608F),
               .wall_side = rgb(0x213D69),
               .wall_light = rgb(0x4679A6),
               .detail = rgb(0xFFF09A)},
    .shadow_opacity = 0.3F,
    .ghost = rgb(0xCFE0FF),
    .skins = {{{rgb(0x3FE0B0), rgb(0x1C9F86), rgb(0x0E6468)},
               {rgb(0xFFA04A), rgb(0xCB6A1E), rgb(0xFFF0C9)},
               {rgb(0x62B8FF), rgb(0x3580D1), rgb(0x14467F)},
               {rgb(0xFF77B8), rgb(0xC94788), rgb(0xFFE6F1)},
               {rgb(0xF4F1E4), rgb(0xB5B0A3), rgb(0xC2452D)},
               {rgb(0xA98BFF), rgb(0x7557D1), rgb(0xFFE27A)}}},
};

inline constexpr SmoothStyle contrast_style{
    .palette = {.background = black,
                .pattern = black,
                .surface = black,
                .card = black,
                .shade = black,
                .text = white,
                .muted = white,
                .accent = rgb(0xFFE600),
                .on_accent = black,
                .outlined = true},
    .ground = {.floor = black,
               .other_floor = rgb(0x111111),
               .shadow = black,
               .ornament = black,
               .wall = rgb(0x9DB8FF),
               .wall_side = white,
               .wall_light = white,
               .detail = white},
    .shadow_opacity = 0,
    .ghost = white,
    .skins = {{{rgb(0xFFE600), rgb(0xFFE600), black},
               {rgb(0x2EE6FF), rgb(0x2EE6FF), black},
               {rgb(0xFF8AE8), rgb(0xFF8AE8), black},
               {rgb(0x5CFF5C), rgb(0x5CFF5C), black},
               {rgb(0xFFA347), rgb(0xFFA347), black},
               {white, white, black}}},
    .high_contrast = true,
};

}  // namespace serpiente
