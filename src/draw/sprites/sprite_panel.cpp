// The half of SpriteView that is not the board: the score panel, icons and swatches.
// Source: Con Clase, for a score panel whose digits are sprites.

#include <numeric>

#include "draw/paint/font.hpp"
#include "draw/sprites/sprite_view.hpp"
#include "draw/sprites/twist_sprites.hpp"

namespace serpiente {
namespace {

Sprite sprite_for(Icon icon) {
    constexpr Sprite extra = sprite::extra({.life = Extras::full_life});
    constexpr std::array sprites{sprite::score_icon, sprite::length_icon, sprite::clock_icon,
                                 sprite::best_icon,  sprite::food,        extra,
                                 sprite::portal(0),  sprite::wall_face,   sprite::ghost_icon};
    return sprites.at(static_cast<std::size_t>(icon));
}

// Widths on the panel, in eighths of a sprite.
constexpr int icon_width = 10;
constexpr int swatch_width = 18;
int width_of(char character) { return character == ':' || character == '.' ? 4 : 6; }
int width_of(const HudField& field) {
    return std::accumulate(field.text.begin(), field.text.end(),
                           field.snake ? swatch_width : icon_width,
                           [](int sum, char c) { return sum + width_of(c); });
}

/// The largest size up to `room` at which sprites stay sharp.
int sharp_size(int room) { return room < 16 ? std::max(room, 1) : room / 8 * 8; }

/// A tinted box with a line round it.
void paint_own_mark(Canvas canvas, Rect box, Color ink) {
    const int line = std::max(1, box.h / 20);
    for (const Rect side :
         {box.cut_top(line), box.cut_bottom(line), box.cut_left(line), box.cut_right(line)})
        canvas.fill(side, ink);
    canvas.fill(box, ink.faded(0.16F));
}

}  // namespace

void SpriteView::paint_panel(Canvas canvas, Rect area) {
    const int size = std::max(16, rounded(1.8F * frame_.unit) * 16);
    const auto in_thirds = [size](int length, auto visit) {
        const int end = std::min(size, length / 2);
        for (int at = end; at < length - end; at += size)
            visit(1, at, at, std::min(size, length - end - at));
        visit(0, 0, 0, end);
        visit(2, length - size, length - end, end);
    };
    in_thirds(area.h, [&](int row, int y, int top, int height) {
        in_thirds(area.w, [&](int column, int x, int left, int width) {
            canvas.within({area.x + left, area.y + top, width, height})
                .draw(sheet_.get(sprite::panel(column, row), size), area.corner() + Point{x, y});
        });
    });
}

void SpriteView::paint_hud_field(Canvas canvas, Rect area, const HudField& field) {
    const int height = area.h;
    if (field.own) paint_own_mark(canvas, area.grown(-height / 12, -height / 9), ink_);
    area = area.grown(-height / 8, -height / 7);
    if (!field.name.empty()) {
        draw_text(canvas, field.name, area.cut_top(height * 3 / 10), 0.24F * real(height), ink_,
                  Align::centre);
    }
    const int size = sharp_size(std::min({height * 5 / 9, area.h, area.w * 8 / width_of(field)}));
    Rect row = area.centred(width_of(field) * size / 8, size);
    if (field.lit) {
        canvas.fill(row.grown(size / 8, size / 16), ink_.faded(0.3F));
        canvas.fill({row.x, row.bottom() + size / 8, row.w, (size + 8) / 16}, ink_);
    }
    const Rect strike = row.centred(row.w, (size + 8) / 8);
    if (field.snake) {
        paint_swatch(canvas, row.cut_left(swatch_width * size / 8).cut_left(2 * size),
                     *field.snake);
    } else {
        canvas.draw(sheet_.get(sprite_for(field.icon), size),
                    row.cut_left(icon_width * size / 8).corner());
    }
    paint_number(canvas, field.text, row.corner(), size);
    if (field.out) canvas.fill(strike, ink_);
}

void SpriteView::paint_number(Canvas canvas, const std::string& text, Point corner, int size) {
    const int stroke = std::max(1, size / 8);
    Rect rest{corner.x, corner.y, 0, size};
    for (const char c : text) {
        const Rect box = rest.cut_left(width_of(c) * size / 8);
        if (c == '+') canvas.fill(box.centred(stroke, 5 * stroke), ink_);
        if (c == '+' || c == '-') {
            canvas.fill(box.centred(5 * stroke, stroke), ink_);
        } else if (c == '.') {
            const int side = std::max(1, size * 3 / 16);
            canvas.fill(box.grown(0, -stroke).cut_bottom(side).centred(side, side), ink_);
        } else if (c == '/') {
            Rect slash = box.centred(3 * stroke, 6 * stroke);
            for (int third = 0; third < 3; ++third) {
                canvas.fill(slash.cut_bottom(2 * stroke).cut_left(stroke), ink_);
                slash.cut_left(stroke);
            }
        } else {
            const Sprite picture = c == ':' ? sprite::colon : sprite::digit(c - '0');
            canvas.draw(sheet_.get(picture, size), box.centred(size, size).corner());
        }
    }
}

void SpriteView::paint_icon(Canvas canvas, Rect area, Icon icon) {
    put_icon(canvas, area, sprite_for(icon));
}

void SpriteView::paint_twist_icon(Canvas canvas, Rect area, TwistId twist) {
    put_icon(canvas, area, twist_sprite::icon(twist));
}

void SpriteView::put_icon(Canvas canvas, Rect area, Sprite sprite) {
    const int size = std::max(16, (area.h + 4) / 16 * 16);
    canvas.draw(sheet_.get(sprite, size), area.centred(size, size).corner());
}

void SpriteView::paint_swatch(Canvas canvas, Rect area, SnakeId snake) {
    put_short_snake(canvas, area, snake, 2);
}

void SpriteView::paint_style_swatch(Canvas canvas, Rect area, SnakeStyle style) {
    sheet_.set_style(style);
    sheet_.set_looks({});
    put_short_snake(canvas, area, first_snake, 3);
    sheet_.set_looks(looks());
    sheet_.set_style(frame_.scene.style);
}

void SpriteView::paint_fruit(Canvas canvas, Rect area, Fruit fruit) {
    sheet_.set_style({.fruit = fruit});
    paint_icon(canvas, area, Icon::food);
    sheet_.set_style(frame_.scene.style);
}

void SpriteView::put_short_snake(Canvas canvas, Rect area, SnakeId snake, int cells) {
    constexpr Direction way = Direction::right;
    const int size = sharp_size(std::min(area.h + area.h / 6, area.w / cells));
    Rect row = area.centred(cells * size, size);
    for (int from_head = cells - 1; from_head >= 0; --from_head) {
        const Section section = from_head == 0 ? Section::head(way) : Section::body(way, way);
        canvas.draw(
            sheet_.get(sprite::section(section), size, snake, Finish::plain, 9 - 2 * from_head),
            row.cut_left(size).corner());
    }
}

}  // namespace serpiente
