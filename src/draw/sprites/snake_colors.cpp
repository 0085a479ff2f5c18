#include "draw/sprites/snake_colors.hpp"

#include <algorithm>
#include <map>

namespace serpiente {
namespace {

/// A snake's skin is green, unlike its tongue and eyes.
bool is_skin(Color c) {
    return c.green() >= std::max(c.red(), c.blue()) &&
           c.green() - std::min(c.red(), c.blue()) >= 24;
}

Color turn_hue(Color c, float degrees) {
    if (!is_skin(c)) return c;
    const float r = real(c.red());
    const float g = real(c.green());
    const float b = real(c.blue());
    const float chroma = g - std::min(r, b);

    const float sixths = 2 + (b - r) / chroma + degrees / 60;
    const auto channel = [&](float phase) {
        const float k = std::fmod(phase + sixths + 6, 6.F);
        return static_cast<std::uint32_t>(g - chroma * saturate(std::min(k, 4 - k)));
    };
    return {c.alpha() << 24U | channel(5) << 16U | channel(3) << 8U | channel(1)};
}

/// Whether a place on an 8×8 grid is marked in this snake's pattern.
bool is_marked(SnakeId snake, int x, int y) {
    switch (int{snake}) {
        case 1:
            return (x + y) % 4 == 0;
        case 2:
            return (x / 2 + y / 2) % 2 == 0;
        case 3:
            return x % 2 == 0 && y % 2 == 0;
        case 4:
            return x % 4 == 0 || y % 4 == 0;
        default:
            return (x + 8 - y) % 8 < 4;
    }
}

/// A colour made lighter by `amount`, and left as see-through as it was.
Color lightened(Color c, float amount) {
    return mix(c, white.faded(real(c.alpha()) / 255), amount);
}

/// What the darkest, middle and lightest greens become, and the palest marks.
struct Dye {
    std::uint32_t dark, body, light, marks;
    int like = 0;  // The snake whose usual hue is near, if any is.
};

// clang-format off
constexpr std::array<Dye, snake_color_names.size() - 2> dyes{{
    {0x3A1206, 0xFF8A2B, 0xFFD9A0, 0xFFF6DC, 1},  // Orange
    {0x081E44, 0x38B6F5, 0xC4EEFF, 0xFFFFFF, 2},  // Sky
    {0x420A30, 0xFA74B4, 0xFFD2E8, 0xFFFFFF, 3},  // Pink
    {0x3A2E26, 0xEEE4C8, 0xFFFFFF, 0xD2452D},     // Ivory
    {0x08080E, 0x565C74, 0xA0A8C4, 0xFFD044},     // Charcoal
    {0x2C0410, 0xD81E3C, 0xFF9A94, 0xFFE9B0, 3},  // Ruby
    {0x042424, 0x14B890, 0xA4F4D8, 0xF0FFF4},     // Jade
    {0x402004, 0xF8C424, 0xFFF6B4, 0xFFFFFF, 4},  // Gold
}};
// clang-format on

const Dye* dye_of(SnakeColor color) {
    const bool has_dye = color != SnakeColor::usual && color != SnakeColor::rainbow;
    return has_dye ? &dyes.at(static_cast<std::size_t>(color) - 1) : nullptr;
}

Color dyed(Color c, const Dye& dye) {
    if (!is_skin(c)) return c;
    const float opacity = real(c.alpha()) / 255;
    const float level = c.brightness() / opacity;
    if (level > 0.93F) return rgb(dye.marks).faded(opacity);
    const Color shaded = mix(rgb(dye.dark), rgb(dye.body), (level - 0.12F) / 0.5F);
    return mix(shaded, rgb(dye.light), (level - 0.62F) / 0.28F).faded(opacity);
}

void change_pixels(Image& sprite, auto change) {
    for_each_point(sprite.bounds(), [&](Point p) { sprite.at(p) = change(sprite.at(p)); });
}

/// A sprite that fills its cell is a block, and has its outline along the cell's edges.
Image dotted_outline(const Image& sprite) {
    const int side = std::min(sprite.width(), 16);
    const Image shape = sprite.resized(side, side);
    const auto is_solid = [](Color c) { return c.alpha() > 200; };
    const bool is_block = std::ranges::all_of(shape.pixels(), is_solid);
    Image without_eyes = shape;
    change_pixels(without_eyes, [](Color c) { return c == white ? Color{} : c; });
    const Color color = main_color(without_eyes);
    const int dot = std::max(1, side / 8);
    Image outline(side, side);
    for_each_point(shape.bounds(), [&](Point p) {
        const bool on_edge = std::ranges::any_of(all_directions, [&](Direction way) {
            const Point q = p + offset(way);
            return shape.bounds().contains(q) ? !is_solid(shape.at(q)) : is_block;
        });
        if (is_solid(shape.at(p)) && on_edge && (p.x / dot + p.y / dot) % 2 == 0)
            outline.at(p) = color;
    });
    return outline;
}

}  // namespace

void turn_snake_hue(Image& sprite, SnakeId snake, SnakeColor chosen) {
    constexpr PerSnake<float> hue_turns{0, -95, 95, 200, -60, 150};
    if (const Dye* dye = dye_of(chosen); dye != nullptr && dye->like == snake) return;
    change_pixels(sprite, [&](Color c) { return turn_hue(c, hue_turns[snake]); });
}

void add_snake_texture(Image& sprite, SnakeId snake) {
    for_each_point(sprite.bounds(), [&](Point p) {
        if (is_marked(snake, p.x * 8 / sprite.width(), p.y * 8 / sprite.height()))
            sprite.at(p) = lightened(sprite.at(p), 0.36F);
    });
}

SnakePattern snake_pattern(SnakeId snake, SnakePattern chosen) {
    using enum SnakePattern;
    constexpr PerSnake<SnakePattern> patterns{usual, stripe, bands, diamonds, spots, chevrons};
    if (snake == first_snake) return chosen;
    return patterns[snake] == chosen ? usual : patterns[snake];
}

void dye_snake(Image& sprite, SnakeColor color, int hue) {
    if (const Dye* dye = dye_of(color)) {
        change_pixels(sprite, [&](Color c) { return dyed(c, *dye); });
    } else if (color == SnakeColor::rainbow) {
        change_pixels(sprite, [&](Color c) { return turn_hue(c, 360 * real(hue) / rainbow_hues); });
    }
}

Color main_color(const Image& sprite) {
    std::map<std::uint32_t, float> votes{{white.argb, 0}};
    for (const Color c : sprite.pixels()) {
        if (c.alpha() == 255) votes[c.argb] += 0.1F + c.brightness();
    }
    return {std::ranges::max_element(votes, {}, [](auto vote) { return vote.second; })->first};
}

void apply_finish(Image& sprite, Finish finish, std::optional<Color> glass) {
    if (finish == Finish::dotted) sprite = dotted_outline(sprite);
    if (finish == Finish::rim)
        change_pixels(sprite,
                      [&](Color c) { return c.alpha() > 200 ? glass.value_or(white) : Color{}; });
    if (finish != Finish::reflection && finish != Finish::stone) return;
    for_each_point(sprite.bounds(), [&](Point p) {
        Color& pixel = sprite.at(p);
        const int x = p.x * 8 / sprite.width();
        const int y = p.y * 8 / sprite.height();
        // A reflection has stripes, and stone has specks.
        const bool marked = finish == Finish::reflection ? (x + y) % 4 == 0 : (x + 2 * y) % 5 == 0;
        if (glass) {
            if (marked && pixel.alpha() != 0) pixel = *glass;
        } else if (finish == Finish::reflection) {
            pixel = lightened(turn_hue(pixel, 60), marked ? 0.4F : 0.05F);
        } else {
            const Color grey = lightened({pixel.alpha() << 24U}, pixel.brightness());
            pixel = lightened(mix(pixel, grey, 0.85F), marked ? 0.4F : 0.1F);
        }
    });
}

}  // namespace serpiente
