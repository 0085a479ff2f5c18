#include "terminal/palette_style.hpp"

#include <algorithm>

#include "terminal/color_table.hpp"

namespace serpiente::terminal {
namespace {

/// Something's looks on a light floor, on a dark one, and with eight colours.
template <typename Value>
using PerFloor = std::array<Value, 3>;

std::size_t floor_kind(const Palette& palette) {
    if (has_few_colors(palette)) return 2;
    return color_distance(palette.lawn, ansi::white) < color_distance(palette.lawn, ansi::black)
               ? 0
               : 1;
}

Skin chosen_skin(const Palette& palette, SnakeColor color) {
    using namespace ansi;
    // clang-format off
    static constexpr std::array<PerFloor<Skin>, snake_color_names.size() - 1> skins{{
        {{{202, 214, 130, 16},  {215, 166, 94, 16},   {yellow, yellow, red, red}}},        // Orange
        {{{26, 39, 24, 231},    {81, 26, 24, 16},     {cyan, cyan, blue, black}}},         // Sky
        {{{198, 211, 89, 231},  {212, 162, 89, 16},   {magenta, magenta, white, black}}},  // Pink
        {{{255, 248, 243, 16},  {252, 245, 240, 16},  {white, white, magenta, black}}},    // Ivory
        {{{238, 245, 234, 231}, {244, 239, 236, 231}, {blue, blue, cyan, white}}},         // Charcoal
        {{{124, 203, 52, 231},  {197, 124, 52, 231},  {red, red, yellow, white}}},         // Ruby
        {{{29, 42, 23, 231},    {48, 29, 22, 16},     {green, green, blue, black}}},       // Jade
        {{{136, 220, 94, 16},   {220, 136, 58, 16},   {yellow, yellow, red, black}}},      // Gold
        {{{196, 93, 238, 16, true}, {196, 93, 238, 16, true}, {red, magenta, blue, black, true}}},
    }};
    // clang-format on
    return skins.at(static_cast<std::size_t>(color) - 1).at(floor_kind(palette));
}

/// The theme's first skin, or if a chosen colour is too like that, the one that is least like any.
Skin usual_skin_among(const Palette& palette, std::span<const SnakeStyle> looks) {
    constexpr int too_alike = 7000;
    const auto distance = [&](const Skin& skin) {
        int least = 1'000'000;
        for (const SnakeStyle look : looks) {
            if (look.color == SnakeColor::usual) continue;
            least =
                std::min(least, color_distance(skin.body, chosen_skin(palette, look.color).body));
        }
        return least;
    };
    if (distance(palette.skins.front()) > too_alike) return palette.skins.front();
    return *std::ranges::max_element(palette.skins, {}, distance);
}

/// The first pattern, from `plain` on, that nobody has chosen.
SnakePattern usual_pattern_among(std::span<const SnakeStyle> looks) {
    auto pattern = SnakePattern::plain;
    while (std::ranges::count(looks, pattern, &SnakeStyle::pattern) > 0)
        pattern = static_cast<SnakePattern>(static_cast<int>(pattern) + 1);
    return pattern;
}

}  // namespace

Skin skin_of(const Palette& palette, SnakeId snake) {
    if (palette.outfits) return (*palette.outfits)[snake].skin;
    const PerSnake<Skin>& usual = palette.skins;
    if (palette.style.color == SnakeColor::usual || palette.one_ink) return usual[snake];
    const Skin chosen = chosen_skin(palette, palette.style.color);
    if (snake == first_snake) return chosen;
    const auto most_alike = std::ranges::min_element(
        usual, {}, [&](const Skin& skin) { return color_distance(skin.body, chosen.body); });
    return usual[most_alike - usual.begin() == snake ? first_snake : snake];
}

SnakePattern pattern_of(const Palette& palette, SnakeId snake) {
    if (palette.outfits) return (*palette.outfits)[snake].pattern;
    using enum SnakePattern;
    constexpr PerSnake<SnakePattern> patterns{plain, bands, diamonds, chevrons, stars, spots};
    const SnakePattern chosen = palette.style.pattern == usual ? plain : palette.style.pattern;
    if (snake == first_snake) return chosen;
    return patterns[snake] == chosen ? plain : patterns[snake];
}

void set_looks(Palette& palette, std::span<const SnakeStyle> looks) {
    palette.outfits.reset();
    if (looks.empty()) return;
    looks = looks.first(std::min<std::size_t>(looks.size(), max_snakes));
    PerSnake<Outfit> outfits;
    bool shows_colors = !palette.one_ink;
    for (std::size_t i = 0; i < outfits.size(); ++i) {
        outfits[i] = {palette.skins[i], pattern_of(palette, snake_id(i))};
        if (i >= looks.size()) continue;
        const auto [color, pattern, fruit] = looks[i];
        outfits[i] = {color == SnakeColor::usual ? usual_skin_among(palette, looks)
                                                 : chosen_skin(palette, color),
                      pattern == SnakePattern::usual ? usual_pattern_among(looks) : pattern};
        for (const Outfit& earlier : std::span(outfits).first(i))
            shows_colors = shows_colors && earlier.skin.body != outfits[i].skin.body;
    }
    for (std::size_t i = 0; i < outfits.size() && !shows_colors; ++i)
        outfits[i].skin = palette.skins[i];
    palette.outfits = outfits;
}

Color fruit_color(const Palette& palette) {
    using namespace ansi;
    if (palette.style.fruit == Fruit::usual || palette.one_ink) return palette.apple;
    static constexpr std::array<PerFloor<Color>, fruit_names.size() - 1> colors{{
        {124, 197, red},      // Cherries
        {94, 230, white},     // Coconut
        {125, 211, magenta},  // Prickly pear
        {130, 220, yellow},   // Pomegranate
        {53, 177, magenta},   // Plum
        {160, 204, red},      // Strawberry
        {90, 191, magenta},   // Fig
        {160, 202, red},      // Chilli
        {161, 203, red},      // Watermelon
        {136, 221, yellow},   // Pineapple
    }};
    return colors.at(static_cast<std::size_t>(palette.style.fruit) - 1).at(floor_kind(palette));
}

}  // namespace serpiente::terminal
