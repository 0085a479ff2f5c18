#include "terminal/palette.hpp"

#include "terminal/color_table.hpp"

namespace serpiente::terminal {
namespace {

constexpr Palette garden{.background = 233,
                         .surface = 236,
                         .card = 234,
                         .text = 230,
                         .muted = 108,
                         .accent = 220,
                         .on_accent = 16,
                         .lawn = 149,
                         .other_lawn = 150,
                         .route = 64,
                         .ghost = 231,
                         .head = 17,
                         .hedge = 28,
                         .hedge_side = 22,
                         .apple = 160,
                         .leaf = 22,
                         .extra = 202,
                         .portals = {127, 31, 130},
                         .skins = {{{57, 141, 54, 231},
                                    {202, 214, 130, 16},
                                    {26, 39, 24, 231},
                                    {198, 211, 89, 231},
                                    {255, 248, 243, 16},
                                    {238, 245, 234, 231}}}};

constexpr Palette night{
    .background = 232,
    .surface = 236,
    .card = 233,
    .text = 255,
    .muted = 110,
    .accent = 86,
    .on_accent = 16,
    .lawn = 234,
    .other_lawn = 235,
    .route = 243,
    .ghost = 103,
    .head = 231,
    .hedge = 24,
    .hedge_side = 23,
    .apple = 203,
    .leaf = 77,
    .extra = 227,
    .portals = {171, 45, 179},
    .skins = {{{49, 36, 23, 16},
               {215, 166, 94, 16},
               {81, 26, 24, 16},
               {212, 162, 89, 16},
               {252, 245, 240, 16},
               {141, 92, 54, 16}}},
    .twists = {.hazard = 52, .hazard_stripes = 125, .reflection = {159, 152, 30, 16}}};

constexpr Palette lcd{.background = 108,
                      .surface = 151,
                      .card = 151,
                      .text = 233,
                      .muted = 237,
                      .accent = 234,
                      .on_accent = 151,
                      .lawn = 151,
                      .other_lawn = 151,
                      .route = 65,
                      .ghost = 108,
                      .head = 16,
                      .hedge = 65,
                      .hedge_side = 238,
                      .apple = 233,
                      .leaf = 65,
                      .extra = 22,
                      .portals = {238, 22, 58},
                      .skins = {{{236, 241, 108, 151},
                                 {22, 28, 108, 151},
                                 {240, 243, 108, 151},
                                 {58, 64, 108, 151},
                                 {23, 30, 108, 151},
                                 {101, 95, 108, 16}}},
                      .twists = {.light = 151,
                                 .dark = 233,
                                 .shade = 65,
                                 .stone = 240,
                                 .statue = 65,
                                 .wood = 101,
                                 .rot = 58,
                                 .danger = 22,
                                 .warning = 108,
                                 .hazard = 144,
                                 .hazard_stripes = 101,
                                 .reflection = {239, 240, 108, 151},
                                 .petrified = {245, 244, 108, 233}},
                      .one_ink = true};

constexpr Palette contrast{.background = 16,
                           .surface = 235,
                           .card = 16,
                           .text = 231,
                           .muted = 231,
                           .accent = 226,
                           .on_accent = 16,
                           .lawn = 16,
                           .other_lawn = 233,
                           .route = 250,
                           .ghost = 250,
                           .head = 231,
                           .hedge = 111,
                           .hedge_side = 231,
                           .apple = 196,
                           .leaf = 46,
                           .extra = 231,
                           .portals = {201, 51, 208},
                           .skins = {{{226, 142, 16, 16},
                                      {51, 37, 16, 16},
                                      {213, 133, 16, 16},
                                      {83, 34, 16, 16},
                                      {215, 172, 16, 16},
                                      {147, 104, 16, 16}}},
                           .twists = {.hazard = 52, .hazard_stripes = 125}};

constexpr Palette xsnake{.background = 234,
                         .surface = 238,
                         .card = 235,
                         .text = 255,
                         .muted = 250,
                         .accent = 220,
                         .on_accent = 16,
                         .lawn = 16,
                         .other_lawn = 16,
                         .route = 243,
                         .ghost = 243,
                         .head = 226,
                         .hedge = 67,
                         .hedge_side = 60,
                         .apple = 196,
                         .leaf = 46,
                         .extra = 227,
                         .portals = {171, 45, 179},
                         .skins = {{{40, 28, 22, 16},
                                    {215, 166, 94, 16},
                                    {45, 26, 24, 16},
                                    {212, 162, 89, 16},
                                    {252, 245, 240, 16},
                                    {141, 92, 54, 16}}},
                         .panel = PanelStyle::strip,
                         .twists = {.hazard = 52, .hazard_stripes = 125}};

constexpr Palette eight_colors = [] {
    using namespace ansi;
    return Palette{.background = black,
                   .surface = black,
                   .card = black,
                   .text = white,
                   .muted = green,
                   .accent = yellow,
                   .on_accent = black,
                   .lawn = black,
                   .other_lawn = black,
                   .route = blue,
                   .ghost = blue,
                   .head = white,
                   .hedge = green,
                   .hedge_side = black,
                   .apple = red,
                   .leaf = green,
                   .extra = white,
                   .portals = {yellow, cyan, blue},
                   .skins = {{{magenta, magenta, blue, white},
                              {cyan, cyan, blue, black},
                              {yellow, yellow, red, black},
                              {blue, blue, cyan, white},
                              {white, white, magenta, black},
                              {red, red, yellow, white}}},
                   .twists = {.light = white,
                              .dark = black,
                              .shade = blue,
                              .stone = green,
                              .statue = green,
                              .wood = yellow,
                              .rot = green,
                              .danger = red,
                              .warning = magenta,
                              .hazard = black,
                              .hazard_stripes = red,
                              .reflection = {cyan, cyan, blue, black},
                              .petrified = {white, white, black, black}}};
}();

constexpr Palette no_colors{.twists = {default_color,
                                       default_color,
                                       default_color,
                                       default_color,
                                       default_color,
                                       default_color,
                                       default_color,
                                       default_color,
                                       default_color,
                                       default_color,
                                       default_color,
                                       {},
                                       {}},
                            .one_ink = true};

struct Scenery {
    Color floor;
    Color other_floor;
    Color wall;
    Color wall_side;
    Color food;
    bool dark = false;  // Whether the floor is.
};

/// The landscapes after the garden, in their order, by day and by night.
constexpr std::array<std::array<Scenery, 2>, landscape_count - 1> sceneries{{
    {{{223, 223, 44, 195, 94}, {236, 237, 25, 74, 230, true}}},          // Shore
    {{{222, 222, 173, 94, 125}, {235, 236, 94, 52, 211, true}}},         // Desert
    {{{151, 151, 66, 23, 124}, {234, 235, 23, 100, 220, true}}},         // Temple
    {{{143, 144, 166, 52, 53}, {233, 234, 130, 52, 177, true}}},         // Forest
    {{{153, 153, 68, 25, 160}, {17, 17, 61, 153, 217, true}}},           // Snow
    {{{17, 17, 127, 53, 191, true}, {232, 233, 90, 53, 191, true}}},     // Cavern
    {{{235, 236, 88, 202, 203, true}, {232, 233, 88, 166, 203, true}}},  // Volcano
}};

Palette in_landscape(Palette palette, Landscape landscape, bool by_night) {
    if (landscape == Landscape::garden) return palette;
    const Scenery& scenery =
        sceneries.at(static_cast<std::size_t>(landscape) - 1).at(by_night ? 1 : 0);
    palette.lawn = scenery.floor;
    palette.other_lawn = scenery.other_floor;
    palette.hedge = scenery.wall;
    palette.hedge_side = scenery.wall_side;
    palette.apple = scenery.food;
    if (scenery.dark && !by_night) {
        // What is dark by day would be lost on this floor.
        for (const auto part : {&Palette::route, &Palette::ghost, &Palette::head, &Palette::leaf})
            palette.*part = night.*part;
        palette.portals = night.portals;
        palette.skins[snake_id(max_snakes - 1)] = {247, 242, 238, 16};
    }
    return palette;
}

Palette theme_palette(std::string_view theme, Landscape landscape) {
    if (theme == "xsnake") return xsnake;
    if (theme == "night") return in_landscape(night, landscape, true);
    if (theme == "lcd") return lcd;
    if (theme == "contrast") return contrast;
    if (theme == "garden" || theme == "pixel") return in_landscape(garden, landscape, false);
    return garden;
}

}  // namespace

Palette palette_for(std::string_view theme, int colors, Landscape landscape, SnakeStyle style) {
    const Palette full = theme_palette(theme, landscape);
    Palette palette = full;
    if (colors < 256) palette = colors == 0 ? no_colors : eight_colors;
    palette.panel = full.panel;
    palette.style = style;
    return palette;
}

}  // namespace serpiente::terminal
