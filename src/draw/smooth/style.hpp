#pragma once

#include "core/snake_id.hpp"
#include "draw/palette.hpp"
#include "formats/snake_style.hpp"
#include "play/landscape.hpp"

namespace serpiente {

/// What is drawn on a snake: lines along its body, or a mark on every cell.
enum class Markings : std::uint8_t {
    plain,
    stripe,
    rails,
    spots,
    bands,
    chevrons,
    diamonds,
    hearts,
    stars
};

/// How a snake's colour changes from head to tail.
enum class ColorScheme : std::uint8_t { flat, gradient, metal, rainbow };

/// One snake's colours.
struct Skin {
    Color body;
    Color belly;  ///< The shaded underside.
    Color marks;
    Color tail{};  ///< Unless the scheme is flat.
    ColorScheme scheme = ColorScheme::flat;
};

constexpr Skin gradient_skin(std::uint32_t body, std::uint32_t belly, std::uint32_t marks,
                             std::uint32_t tail) {
    return {rgb(body), rgb(belly), rgb(marks), rgb(tail), ColorScheme::gradient};
}

/// A skin of high contrast, whose tail is only a little dimmer than its head.
constexpr Skin bright_skin(std::uint32_t body) {
    return {rgb(body), rgb(body), black, mix(rgb(body), black, 0.3F), ColorScheme::gradient};
}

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

constexpr bool is_dark(Color floor) { return floor.brightness() < 0.3F; }

/// The colours of a smooth theme. All smooth themes draw the same shapes.
struct SmoothStyle {
    Palette palette;
    GroundColors ground;
    float shadow_opacity;  ///< Under snakes and items.
    Color ghost;
    PerSnake<Skin> skins;
    bool high_contrast = false;  ///< No ornament, and a bright outline round every item.
    Landscape landscape = Landscape::garden;  ///< Whose shapes are drawn in these colours.
    Fruit fruit = Fruit::usual;               ///< Here the usual one is the apple.
    PerSnake<Markings> markings{Markings::diamonds, Markings::stripe, Markings::rails,
                                Markings::spots,    Markings::bands,  Markings::chevrons};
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
    .skins = {{gradient_skin(0x7C66FF, 0x5642D2, 0xFFE27A, 0x2A2A8F),
               gradient_skin(0xFF8A2B, 0xD1600F, 0xFFF0C9, 0xC23A14),
               gradient_skin(0x1BA7E8, 0x0F78B5, 0x0B4A7D, 0x1257B0),
               gradient_skin(0xF7589F, 0xC73378, 0xFFE6F1, 0xA81D6E),
               gradient_skin(0xFFFDF2, 0xCFC5A8, 0xC2452D, 0xD2AE78),
               gradient_skin(0x4A506E, 0x2E324A, 0xFFD044, 0x171928)}},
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
    .skins = {{gradient_skin(0x3FE0B0, 0x1C9F86, 0x0E6468, 0x1478A0),
               gradient_skin(0xFFA04A, 0xCB6A1E, 0xFFF0C9, 0xC2482A),
               gradient_skin(0x62B8FF, 0x3580D1, 0x14467F, 0x4562D6),
               gradient_skin(0xFF77B8, 0xC94788, 0xFFE6F1, 0xAE3A9A),
               gradient_skin(0xF4F1E4, 0xB5B0A3, 0xC2452D, 0xA8906C),
               gradient_skin(0xA98BFF, 0x7557D1, 0xFFE27A, 0x6A48C4)}},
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
    .skins = {{bright_skin(0xFFE600), bright_skin(0x2EE6FF), bright_skin(0xFF8AE8),
               bright_skin(0x5CFF5C), bright_skin(0xFFA347), bright_skin(0xFFFFFF)}},
    .high_contrast = true,
};

}  // namespace serpiente
