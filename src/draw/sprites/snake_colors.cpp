#include "draw/sprites/snake_colors.hpp"

namespace serpiente {
namespace {

/// Turns a green by `degrees`, and leaves tongues, eyes and the like alone.
Color turn_hue(Color c, float degrees) {
    const float r = real(c.red());
    const float g = real(c.green());
    const float b = real(c.blue());
    const float chroma = g - std::min(r, b);
    if (g < std::max(r, b) || chroma < 24) return c;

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

}  // namespace

void recolor_snake(Image& sprite, SnakeId snake, bool patterned) {
    if (snake == first_snake) return;
    constexpr PerSnake<float> hue_turns{0, -95, 95, 200, -60, 150};
    for_each_point(sprite.bounds(), [&](Point p) {
        Color& pixel = sprite.at(p);
        pixel = turn_hue(pixel, hue_turns[snake]);
        if (patterned && is_marked(snake, p.x * 8 / sprite.width(), p.y * 8 / sprite.height()))
            pixel = lightened(pixel, 0.36F);
    });
}

void apply_finish(Image& sprite, Finish finish, std::optional<Color> glass) {
    if (finish == Finish::plain) return;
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
