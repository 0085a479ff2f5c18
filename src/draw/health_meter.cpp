#include "draw/health_meter.hpp"

#include <array>

#include "draw/paint/font.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {
namespace {

struct MeterColors {
    Color back;
    Color heart;
    Color bar;
    Color number;
};

MeterColors meter_colors(const Health& health, const Palette& palette) {
    if (palette.outlined) {
        const Color ink = health.low ? palette.on_accent : palette.text;
        return {health.low ? palette.accent : palette.surface, ink, ink, ink};
    }
    constexpr Color alarm = rgb(0xC4162A);
    if (health.low) return {rgb(0xFFE3DC), alarm, alarm, alarm};
    return {mix(palette.shade, black, 0.4F), rgb(0xFF6B7A), rgb(0x7BE07B), white};
}

void paint_heart(Canvas canvas, Rect area, Color color, bool in_dots) {
    if (in_dots) {
        constexpr std::array rows{".##.##.", "#######", "#######", ".#####.", "..###..", "...#..."};
        const int dot = std::max(1, (area.w + 2) / 7);
        const Rect all = area.centred(7 * dot, 6 * dot);
        for_each_point({0, 0, 7, 6}, [&](Point p) {
            if (rows.at(static_cast<std::size_t>(p.y))[p.x] == '#')
                canvas.fill({all.x + p.x * dot, all.y + p.y * dot, dot, dot}, color);
        });
        return;
    }
    const Pen pen(canvas, area.centre(), real(area.w));
    for (const float side : {-1.F, 1.F}) pen.circle({0.23F * side, -0.17F}, 0.27F, color);
    pen.polygon({{-0.43F, 0.01F}, {0, -0.2F}, {0.43F, 0.01F}, {0, 0.46F}}, color);
}

}  // namespace

void paint_health_meter(Canvas canvas, Rect area, const Health& health, const Palette& palette) {
    const MeterColors colors = meter_colors(health, palette);
    const auto fill = [&](Rect part, Color color) {
        canvas.fill_round(part, palette.roundness * real(std::min(part.w, part.h)) / 2, color);
    };
    const int border = palette.outlined ? std::max(1, area.h / 24) : 0;
    if (border > 0) fill(area, palette.text);
    fill(area.grown(-border), colors.back);

    // A narrow meter has smaller parts, to leave room for the bar.
    const int size = std::min(area.h, area.w * 2 / 11);
    area = area.grown(-size / 3, 0);
    const int heart = size * 2 / 3;
    paint_heart(canvas, area.cut_left(heart).centred(heart, heart), colors.heart,
                palette.roundness == 0);
    const float text = 0.72F * real(size);
    const Rect number = area.cut_right(rounded(text_width(std::to_string(health.full), text)) + 1);
    draw_text(canvas, std::to_string(health.left), number, text, colors.number, Align::right);

    Rect bar = area.centred(area.w - size / 2, size * 2 / 5);
    fill(bar, mix(colors.back, colors.number, 0.22F));
    fill(bar.cut_left(health.part_of(bar.w)), colors.bar);
}

}  // namespace serpiente
