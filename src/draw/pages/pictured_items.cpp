// How the items that have pictures look: tiles, tabs, entries, styles and some buttons.

#include <algorithm>

#include "draw/pages/parts.hpp"
#include "draw/pages/signs.hpp"

namespace serpiente {
namespace {

/// A label over a smaller line, in the middle of `area` from top to bottom.
void add_label_and_detail(LayoutBuilder& ui, const MenuItem& item, Rect area, Vec sizes, Color ink,
                          Align align) {
    const int label = ui.px(1.35F * sizes.x);
    const bool wraps = ui.width_of(item.detail, 0.9F * sizes.y) > area.w;
    const int detail = item.detail.empty() && item.kind == MenuItem::Kind::entry
                           ? 0
                           : std::min(area.h - label, ui.px((wraps ? 2.4F : 1.4F) * sizes.y));
    area = area.centred(area.w, label + detail);
    ui.text(item.label, area.cut_top(label), sizes.x, ink, align);
    ui.text(item.detail, area, sizes.y, ink.faded(0.82F), align);
}

void add_illustration(LayoutBuilder& ui, const MenuItem& item, Rect area) {
    ui.illustration(item.picture, std::get<TitleBody>(ui.page.body).day, area);
    if (!item.on) return;
    const int side = area.h * 2 / 5;
    const Rect prize = area.grown(-ui.px(6)).cut_right(side).cut_bottom(side);
    if (item.medal != Medal::none) return add_medal(ui, item.medal, prize);
    ui.box(prize, 99, ui.palette.card);
    add_tick(ui, prize, ui.palette.text);
}

}  // namespace

void add_picture(LayoutBuilder& ui, const MenuItem& item, Rect area, Color ink) {
    const int side = std::min(area.w, area.h);
    if (item.picture == MenuPicture::fruit)
        return ui.fruit(item.style.fruit, area.centred(side, side));
    if (item.picture == MenuPicture::snake) return ui.swatch(item.style, area);
    ui.layer(area.grown(side / 4), [=, picture = item.picture](Canvas canvas) {
        paint_sign(Pen(canvas, area.centre(), real(side)), picture, ink);
    });
}

void add_progress_bar(LayoutBuilder& ui, float part, Rect area, Color color) {
    ui.box(area, 9, ui.palette.outlined ? ui.palette.text : ui.palette.shade);
    area = area.grown(-std::max(1, area.h / 5));
    if (ui.palette.outlined) ui.box(area, 9, ui.palette.card);
    if (part > 0) ui.box(area.cut_left(std::max(area.h, rounded(part * real(area.w)))), 9, color);
}

void add_tile(LayoutBuilder& ui, const MenuItem& item, Rect area, Color ink) {
    if (item.wide) {
        const bool large = item.picture == MenuPicture::play && ui.shape == Shape::wide;
        area = area.grown(-ui.px(ui.by_shape(18.F, 14.F, 10.F)), -ui.px(3));
        add_picture(ui, item, area.cut_left(ui.px(ui.by_shape(44.F, 34.F, 28.F))), ink);
        area.cut_left(ui.px(ui.by_shape(16.F, 12.F, 8.F)));
        return add_label_and_detail(
            ui, item, area, {large ? 32.F : 24.F, ui.by_shape(16.F, 14.F, 13.F)}, ink, Align::left);
    }
    area = area.grown(-ui.px(6));
    const Rect words = area.cut_bottom(ui.px(ui.by_shape(58.F, 44.F, 42.F)));
    add_illustration(ui, item, area);
    add_label_and_detail(ui, item, words.moved({0, ui.px(2)}),
                         ui.by_shape<Vec>({21, 15}, {17, 13}, {17, 13}), ink, Align::centre);
}

void add_pictured_button(LayoutBuilder& ui, const MenuItem& item, Rect area, Color ink) {
    const bool snake = item.picture == MenuPicture::snake;
    const bool stacked = area.w < ui.px(150);
    const Point size{ui.px(snake ? 54 : 24), ui.px(stacked ? 24 : 28)};
    const bool listed = !ui.page.is<TitleBody>();
    Rect inner = area.grown(-ui.px(stacked ? 3 : 12), -ui.px(4));
    if (!stacked && !listed) {
        const int width = size.x + ui.px(12) + ui.width_of(item.label, 18);
        inner = inner.centred(std::min(inner.w, width), inner.h);
    }
    const Rect picture = (stacked ? inner.cut_top(inner.h - ui.px(20)) : inner.cut_left(size.x))
                             .centred(size.x, size.y);
    // The snake has a patch of its own, so that it shows on a selected button too.
    if (snake) ui.box(picture, 9, ui.palette.card);
    add_picture(ui, item, picture.grown(snake ? -ui.px(2) : 0), ink);
    if (stacked) return ui.text(item.label, inner, 14, ink, Align::centre);

    inner.cut_left(ui.px(listed ? 14 : 9));
    ui.text(item.value, inner.cut_right(ui.width_of(item.value, 19) + 1), 19, ink);
    ui.text(item.label, inner, listed ? 19 : 18, ink);
}

void add_tabs(LayoutBuilder& ui, int index, Rect area) {
    const MenuItem& item = ui.page.items[static_cast<std::size_t>(index)];
    const Palette& palette = ui.palette;
    // Of three tabs that go round, each of the others is one step from the current one.
    constexpr int count = 3;
    assert(item.cells.size() == count);
    const auto current = std::ranges::find(item.cells, item.value) - item.cells.begin();
    const bool selected = index == ui.page.selected;
    ui.raised_box(area, 13, palette.card);
    for (int i = 0; const Rect tab : divide(area.grown(-ui.px(4)), count, count)) {
        Color ink = palette.muted;
        if (i == current) {
            ui.box(tab, 10, selected ? palette.accent : palette.text);
            ink = selected ? palette.on_accent : palette.card;
        } else {
            const bool next = i == (current + 1) % count;
            ui.hotspot(tab.grown(0, ui.px(6)),
                       {.part = next ? Target::Part::more : Target::Part::less, .item = index});
        }
        ui.text(item.cells[static_cast<std::size_t>(i++)], tab.grown(-ui.px(5), 0),
                ui.by_shape(19.F, 16.F, 17.F), ink, Align::centre);
    }
}

void add_badge(LayoutBuilder& ui, const MenuItem& entry, Rect area) {
    const bool earned = entry.on;
    const Palette& palette = ui.palette;
    const float radius = real(area.h) / 2;
    const Color gold = palette.outlined ? palette.text : rgb(0xFFD23F);
    ui.layer(Rect::around(area.centre(), 1.1F * radius), [=](Canvas canvas) {
        const Pen pen(canvas, area.centre(), radius);
        if (earned) {
            pen.star({}, 14, 1.08F, 0.92F,
                     palette.outlined ? palette.card : mix(gold, black, 0.6F));
            pen.star({}, 14, 1, 0.85F, gold);
        } else {
            pen.circle({}, 0.86F, mix(palette.card, palette.muted, 0.35F));
        }
        pen.circle({}, 0.75F, palette.card);
    });
    ui.icon(entry.icon.value_or(Icon::best), area.centred(area.h * 11 / 20, area.h * 11 / 20));
    if (!earned) {
        ui.layer(area, [=](Canvas canvas) {
            Pen(canvas, area.centre(), radius).circle({}, 0.75F, palette.card.faded(0.4F));
        });
    }
    const int stars = entry.rating.value_or(0);
    const float size = 0.5F * radius / ui.layout.unit;
    for (int i = 0; i < stars; ++i) {
        const Vec place =
            area.centre() + Vec{0.5F * (real(i) - real(stars - 1) / 2), 0.68F} * radius;
        ui.star(place, 1.4F * size, palette.card);
        ui.star(place, size, earned ? gold : palette.muted);
    }
}

void add_entry(LayoutBuilder& ui, const MenuItem& item, Rect area, Color ink) {
    area = area.grown(-ui.px(ui.by_shape(16.F, 10.F, 10.F)), -ui.px(2));
    if (item.icon) {
        const int side = std::min(area.h - ui.px(4), ui.px(46));
        add_badge(ui, item, area.cut_left(side).centred(side, side));
        area.cut_left(ui.px(10));
    }
    if (item.on) {
        add_tick(ui, area.cut_right(ui.px(34)), ink);
    } else if (!item.value.empty()) {
        const float size = item.progress ? 13 : ui.by_shape(22.F, 18.F, 18.F);
        ui.text(item.value, area.cut_right(ui.width_of(item.value, size) + ui.px(10)), size, ink,
                Align::right);
    }
    add_label_and_detail(ui, item, area, ui.by_shape<Vec>({19, 14}, {16, 13}, {16, 13}), ink,
                         Align::left);
}

void add_style(LayoutBuilder& ui, const MenuItem& item, Rect tile, Color ink) {
    const Rect patch = tile.grown(-ui.px(4));
    if (!item.greyed) ui.box(patch, 10, ui.palette.card);
    add_picture(ui, item, patch.grown(0, -ui.px(item.picture == MenuPicture::fruit ? 3 : 0)), ink);
    if (item.greyed) ui.box(patch, 10, ui.palette.card.faded(0.4F));
    if (!item.on && !item.greyed) return;

    const int side = ui.px(ui.by_shape(22.F, 18.F, 18.F));
    const Rect corner{tile.right() - side + ui.px(2), tile.y - ui.px(3), side, side};
    if (item.greyed) return add_padlock(ui, corner.moved({-ui.px(6), ui.px(8)}).grown(-ui.px(3)));
    ui.box(corner, 99, ui.palette.text);
    add_tick(ui, corner, ui.palette.card);
}

}  // namespace serpiente
