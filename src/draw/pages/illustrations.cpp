// The pictures on the title's tiles. Each is one unit high, with its subject in the middle square
// and scenery that goes on to either side.

#include "draw/pages/illustrations.hpp"

#include <array>
#include <string>

#include "draw/paint/font.hpp"
#include "draw/paint/image.hpp"
#include "draw/smooth/logo_snake.hpp"
#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

void paint_sky(const Pen& pen, Color centre, Color edge) {
    pen.flood(Ink(centre, edge, {0, 0.1F}, 1.1F));
}

void paint_rays(const Pen& pen, float length, Color color) {
    constexpr int rays = 12;
    for (int i = 0; i < rays; ++i) {
        const float angle = 2 * pi * real(i) / rays;
        pen.polygon({{}, Vec::at_angle(angle) * length, Vec::at_angle(angle + pi / rays) * length},
                    color);
    }
}

void paint_mountain(const Pen& pen, Color rock) {
    pen.polygon({{0, 0}, {0.8F, 1}, {-0.8F, 1}}, rock);
    pen.polygon({{0, 0}, {0.8F, 1}, {0.15F, 1}, {0.08F, 0.4F}}, mix(rock, black, 0.18F));
    pen.polygon(
        {{0, 0}, {0.18F, 0.225F}, {0.07F, 0.18F}, {0, 0.27F}, {-0.08F, 0.18F}, {-0.19F, 0.24F}},
        white);
}

/// A trail of levels, up to a flag on a peak.
void paint_campaign(const Pen& pen) {
    paint_sky(pen, rgb(0xD4F3FF), rgb(0x62BDF2));
    paint_star(pen.at({-0.52F, -0.25F}, 0.26F, -0.2F));
    paint_mountain(pen.at({0.72F, -0.08F}, 0.7F), rgb(0x8FA5D8));
    paint_mountain(pen.at({-0.85F, 0.02F}, 0.6F), rgb(0x8FA5D8));
    pen.line({0.16F, -0.22F}, {0.16F, -0.43F}, 0.022F, rgb(0x3A3F58));
    pen.polygon({{0.17F, -0.44F}, {0.35F, -0.38F}, {0.17F, -0.31F}}, rgb(0xF0453A));
    paint_mountain(pen.at({0.16F, -0.25F}, 0.85F), rgb(0x6F7FC4));
    pen.ellipse({0.9F, 0.62F}, {1.3F, 0.38F}, 0, rgb(0x4FAE55));
    pen.ellipse({-0.6F, 0.64F}, {1.3F, 0.42F}, 0, rgb(0x86D05A));

    const std::array<Vec, 4> stops{
        {{-0.42F, 0.38F}, {0.2F, 0.35F}, {-0.04F, 0.17F}, {0.2F, 0.04F}}};
    for (std::size_t i = 1; i < stops.size(); ++i)
        pen.line(stops.at(i - 1), stops.at(i), 0.045F, rgb(0xFFF0C9));
    for (float size = 0.075F; const Vec stop : stops) {
        pen.circle(stop, size, rgb(0xFFF0C9));
        pen.circle(stop, 0.66F * size, rgb(0xFF9F1C));
        size *= 0.86F;
    }
}

/// A leaf of a calendar. Its number is written afterwards.
void paint_daily(const Pen& pen, float off_tile) {
    paint_sky(pen, rgb(0xFFE28A), rgb(0xFF9A4D));
    paint_rays(pen, off_tile, white.faded(0.18F));
    const auto leaf = [&](float top, float bottom, Color color) {
        constexpr float round = 0.07F;
        const std::array<Vec, 4> corners{
            {{-0.27F, top}, {0.27F, top}, {0.27F, bottom}, {-0.27F, bottom}}};
        pen.polygon({corners.begin(), corners.end()}, color);
        for (std::size_t i = 0; i < corners.size(); ++i)
            pen.line(corners.at(i), corners.at((i + 1) % corners.size()), 2 * round, color);
    };
    leaf(-0.2F, 0.35F, rgb(0xC9692B));
    leaf(-0.25F, -0.1F, rgb(0xE8453C));
    leaf(-0.05F, 0.3F, rgb(0xFFFDF2));
    pen.polygon({{-0.34F, -0.13F}, {0.34F, -0.13F}, {0.34F, 0}, {-0.34F, 0}}, rgb(0xFFFDF2));
    for (const float x : {-0.16F, 0.16F}) pen.line({x, -0.38F}, {x, -0.26F}, 0.06F, rgb(0x3A3F58));
}

/// The ground for two snakes, which are painted afterwards.
void paint_versus(const Pen& pen, float off_tile) {
    paint_sky(pen, rgb(0xD9D2FF), rgb(0x9C8CFF));
    const std::vector<Vec> bolt{{0.14F, -0.55F}, {-0.07F, 0.04F}, {0.07F, -0.02F}, {-0.14F, 0.55F}};
    std::vector<Vec> right = bolt;
    right.insert(right.end(), {{off_tile, 0.55F}, {off_tile, -0.55F}});
    pen.polygon(right, Ink(rgb(0xFFEBC2), rgb(0xFFBE7A), {0, 0.1F}, 1.1F));
    for (std::size_t i = 1; i < bolt.size(); ++i) pen.line(bolt[i - 1], bolt[i], 0.045F, white);
}

/// Three sliders, whose knobs are an apple, a clock and a star.
void paint_custom_game(const Pen& pen) {
    paint_sky(pen, rgb(0xC9F7E4), rgb(0x4FCDB4));
    const std::array<Vec, 3> knobs{{{-0.2F, -0.27F}, {0.26F, 0}, {-0.04F, 0.28F}}};
    for (const Vec knob : knobs) {
        pen.line({-0.46F, knob.y}, {0.46F, knob.y}, 0.075F, rgb(0x1F7F78));
        pen.line({-0.46F, knob.y}, knob, 0.085F, rgb(0xFFFDF2));
    }
    paint_apple(pen.at(knobs[0] + Vec{0, -0.02F}, 0.33F), garden_style);
    paint_clock(pen.at(knobs[1], 0.31F));
    paint_star(pen.at(knobs[2], 0.33F));
}

void paint_facing_snakes(Canvas canvas, Rect area) {
    const float height = real(area.h);
    const float apart = std::min(0.44F * height, 0.26F * real(area.w));
    const auto mirror = [&] {
        for (int y = 0; y < area.h; ++y) std::reverse(&canvas.at(0, y), &canvas.at(0, y) + area.w);
    };
    // The logo's snake faces right, so the second is painted on a mirrored picture.
    for (const std::size_t skin : {0U, 1U}) {
        paint_logo_snake(canvas, area.centre() - Vec{apart, 0},
                         std::min(0.72F * height, 1.7F * apart),
                         {.skin = garden_style.skins.at(skin), .shadow_opacity = 0.2F});
        mirror();
    }
}

/// For a theme of two colours: the picture in four shades between them.
void reduce_to_shades(Canvas canvas, const Palette& palette) {
    const auto [dark, light] = std::minmax(palette.card, palette.text, [](Color a, Color b) {
        return a.brightness() < b.brightness();
    });
    for_each_point(canvas.clip(), [&, from = dark, to = light](Point p) {
        Color& pixel = canvas.at(p.x, p.y);
        pixel = mix(from, to, real(rounded(3 * ramp(0.25F, 0.9F, pixel.brightness()))) / 3);
    });
}

/// Makes a picture's corners see-through.
void round_off(Canvas canvas, float radius) {
    const Rect all = canvas.clip();
    const int side = std::min(static_cast<int>(std::ceil(radius)), std::min(all.w, all.h) / 2);
    Image disc(2 * side, 2 * side);
    disc.canvas().fill_round(disc.bounds(), radius, white);
    for_each_point(disc.bounds(), [&](Point p) {
        Color& pixel = canvas.at(p.x < side ? p.x : all.w - 2 * side + p.x,
                                 p.y < side ? p.y : all.h - 2 * side + p.y);
        const std::uint32_t cover = disc.at(p).alpha();
        if (cover < 255) pixel = pixel.weighted(cover);
    });
}

Image make_illustration(MenuPicture picture, Point size, int day, const Palette& palette) {
    Image image(size.x, size.y);
    const Rect all = image.bounds();
    image.canvas().fill(all, white);
    const float unit = real(size.y);
    const Pen pen(image.canvas(), all.centre(), unit);
    const float off_tile = 1.05F * all.centre().length() / unit;  // Just beyond its corners.
    if (picture == MenuPicture::campaign) paint_campaign(pen);
    if (picture == MenuPicture::custom_game) paint_custom_game(pen);
    if (picture == MenuPicture::daily) {
        paint_daily(pen, off_tile);
        draw_text(image.canvas(), std::to_string(day), all.moved({0, rounded(0.12F * unit)}),
                  0.42F * unit, rgb(0x3A3F58), Align::centre);
    }
    if (picture == MenuPicture::versus) {
        paint_versus(pen, off_tile);
        paint_facing_snakes(image.canvas(), all);
    }
    if (palette.outlined) reduce_to_shades(image.canvas(), palette);

    round_off(image.canvas(), 0.09F * unit * palette.roundness);
    return image;
}

}  // namespace

void Illustrations::paint(Canvas canvas, Rect area, MenuPicture picture, int day,
                          const Palette& palette) {
    if (!area.touches(canvas.clip())) return;
    Kept& kept = kept_[picture];
    if (kept.day != day || kept.image.bounds() != Rect{0, 0, area.w, area.h})
        kept = {make_illustration(picture, {area.w, area.h}, day, palette), day};
    canvas.draw(kept.image, area.corner());
}

}  // namespace serpiente
