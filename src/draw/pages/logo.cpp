#include "draw/pages/logo.hpp"

#include "draw/paint/font.hpp"
#include "draw/smooth/logo_snake.hpp"

namespace serpiente {

void paint_logo(Canvas canvas, Rect area, const Palette& palette) {
    constexpr std::string_view rest = "erpiente";
    constexpr float initial_height = 1.62F;  // These are in ems.
    constexpr float initial_width = 1.36F;
    const float width = initial_width + text_width(rest, 100) / 100;
    const float em = std::min(real(area.w) / width, real(area.h) / (1.12F * initial_height));
    const Vec start{area.centre().x - width * em / 2, area.centre().y};

    const Rect word{rounded(start.x + initial_width * em), rounded(start.y + 0.28F * em), area.w,
                    0};
    if (!palette.outlined)
        draw_text(canvas, rest, word.moved({0, rounded(0.07F * em)}), em, palette.shade);
    draw_text(canvas, rest, word, em, palette.text);

    const Skin skin{palette.accent, mix(palette.accent, palette.on_accent, 0.25F),
                    mix(palette.accent, palette.on_accent, 0.55F)};
    paint_logo_snake(canvas, start + Vec{0.66F * em, 0}, initial_height * em,
                     {.skin = skin, .shadow_opacity = palette.outlined ? 0 : 0.4F});
}

Image make_icon(int size) {
    Image icon(size, size);
    const Canvas canvas = icon.canvas();
    canvas.fill_round(icon.bounds(), 0.22F * real(size), garden_style.ground.wall_side);
    canvas.fill_round(icon.bounds().grown(-size / 20), 0.18F * real(size),
                      garden_style.ground.floor);
    const Canvas lawn = canvas.within(icon.bounds().grown(-size / 14));
    paint_logo_snake(
        lawn, icon.bounds().centre() + Vec{-0.01F, 0.015F} * real(size), 0.72F * real(size),
        {.skin = garden_style.skins[0], .shadow_opacity = garden_style.shadow_opacity});
    return icon;
}

}  // namespace serpiente
