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

}  // namespace

void recolor_snake(Image& sprite, SnakeId snake, bool patterned) {
    if (snake == first_snake) return;
    constexpr PerSnake<float> hue_turns{0, -95, 95, 200, -60, 150};
    for_each_point(sprite.bounds(), [&](Point p) {
        Color& pixel = sprite.at(p);
        pixel = turn_hue(pixel, hue_turns[snake]);
        if (patterned && is_marked(snake, p.x * 8 / sprite.width(), p.y * 8 / sprite.height()))
            pixel = mix(pixel, white.faded(real(pixel.alpha()) / 255), 0.36F);
    });
}

}  // namespace serpiente
