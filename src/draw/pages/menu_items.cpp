// How each kind of MenuItem looks.

#include <array>

#include "draw/pages/parts.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {
namespace {

constexpr float item_radius = 13;
constexpr float item_text = 19;

void add_choice(LayoutBuilder& ui, const MenuItem& item, int index, Rect area, Color ink) {
    const float reach = ui.by_shape(6.F, 10.F, 10.F);
    for (const bool more : {false, true}) {
        const Rect button = more ? area.cut_right(ui.px(28)) : area.cut_left(ui.px(28));
        ui.chevron(more ? Direction::right : Direction::left, button, 13, ink);
        ui.hotspot(button.grown(ui.px(reach), ui.px(4)),
                   {.part = more ? Target::Part::more : Target::Part::less, .item = index});
    }
    ui.text(item.value, area, item_text, ink, Align::centre);
}

/// The knob's side and the filled track both say "on", so colour is not needed.
void add_toggle(LayoutBuilder& ui, bool on, Rect area, Color ink, Color behind) {
    ui.box(area, 13, on ? ink : mix(behind, ink, 0.6F));
    if (!on) ui.box(area.grown(-ui.px(2)), 11, behind);
    const Rect knob = on ? area.cut_right(area.h) : area.cut_left(area.h);
    ui.box(knob.grown(-ui.px(on ? 4 : 6)), 9, on ? behind : mix(behind, ink, 0.6F));
}

void add_pips(LayoutBuilder& ui, int pips, Rect area, Color ink) {
    for (int i = 0; i < 5; ++i) {
        const int size = ui.px(i < pips ? 12 : 6);
        ui.box(area.cut_left(ui.px(17)).centred(size, size), 6, i < pips ? ink : ink.faded(0.35F));
    }
}

/// Marks a race with its rival, across the foot of the level's picture.
void add_rival(LayoutBuilder& ui, SnakeId rival, Rect picture) {
    Rect patch = picture.cut_bottom(ui.px(20)).centred(ui.px(64), ui.px(20));
    ui.box(patch, 8, ui.palette.card);
    patch = patch.grown(-ui.px(4), -ui.px(2));
    ui.text("vs", patch.cut_left(ui.px(18)), 13, ui.palette.text);
    ui.swatch(rival, patch);
}

/// A small picture of the maze. Beside it are its number and stars, its name, and its twists.
void add_level(LayoutBuilder& ui, const MenuItem& item, Rect tile, Color ink) {
    Rect side = tile.grown(-ui.px(7));
    const int picture_width = side.w * ui.by_shape(48, 48, 41) / 100;
    const Rect place = ui.thumbnail(*item.tiles, item.landscape, side.cut_left(picture_width));
    side.cut_left(ui.px(6));
    const bool roomy = side.h >= ui.px(100);
    const int row = ui.px(roomy ? 32 : 22);
    side = side.centred(side.w, std::min(side.h, (item.twists.empty() ? 2 : 3) * row + ui.px(8)));
    const Color words = item.on ? ink : ink.faded(0.6F);

    Rect top = side.cut_top(row).centred(std::min(side.w, ui.px(roomy ? 112 : 84)), row);
    if (item.on) {
        const float size = roomy ? 19 : 14;
        // The stars have a patch of their own, since a selected tile is as golden as they are.
        const Rect patch =
            top.cut_right(ui.px(3.8F * size)).centred(ui.px(3.8F * size), ui.px(1.45F * size));
        ui.box(patch, size, ui.palette.card);
        const Color star = ui.palette.text;
        for (int i = 0; const Rect part : divide(patch.grown(-ui.px(0.2F * size), 0), 3, 3))
            i++ < item.rating.value_or(0) ? ui.lit_star(part.centre(), size, star)
                                          : ui.star(part.centre(), size, star.faded(0.3F));
    } else {
        ui.box(place, 0, (ui.palette.outlined ? ui.palette.card : black).faded(0.45F));
        add_padlock(ui, place.centred(ui.px(24), ui.px(24)));
    }
    if (item.snake) add_rival(ui, *item.snake, place);
    ui.text(item.label, top, roomy ? 24 : 18, words, Align::centre);

    if (const int count = item.twists.count(); count > 0) {
        const int size = std::min(row, side.w / count);
        Rect icons = side.cut_bottom(row).centred(count * size, size);
        for (const TwistId twist : item.twists.members())
            ui.twist_icon(twist, icons.cut_left(size).grown(-1));
    }
    ui.text(item.value, side.grown(-ui.px(3), 0), roomy ? 17 : 13, words, Align::centre);
}

/// An icon and a name, with a box to tick. A narrow tile has the box on its corner.
void add_twist(LayoutBuilder& ui, const MenuItem& item, Rect tile, Color ink, Color fill) {
    const bool narrow = tile.w < ui.px(140);
    Rect inner = tile.grown(-ui.px(narrow ? 5 : 7), 0);
    const int side = std::min(ui.px(narrow ? 32 : 42), tile.h - ui.px(6));
    const Rect icon = inner.cut_left(side).centred(side, side);
    inner.cut_left(ui.px(narrow ? 5 : 6));
    // The icon has a patch of its own, so that it shows on a selected tile too.
    ui.box(icon, 9, ui.palette.card);
    ui.twist_icon(item.twist, icon.grown(-ui.px(2)));
    if (item.greyed) ui.box(icon, 9, ui.palette.card.faded(0.65F));

    const int box_side = ui.px(narrow ? 18 : 20);
    const Rect box =
        narrow ? Rect{tile.right() - box_side + ui.px(2), tile.y - ui.px(4), box_side, box_side}
               : inner.cut_right(box_side).centred(box_side, box_side);
    if (!narrow) inner.cut_right(ui.px(5));
    if (item.on) {
        ui.box(box, 6, ink);
        add_tick(ui, box, fill);
    } else if (!narrow && !item.greyed) {
        ui.box(box, 6, mix(fill, ink, 0.45F));
        ui.box(box.grown(-ui.px(2)), 4, fill);
    }
    ui.text(item.label, inner, ui.by_shape(18.F, 16.F, 16.F), item.greyed ? ink.faded(0.6F) : ink);
}

/// Its number, and beside that a medal or, for a day that has none to give, a tick.
void add_day(LayoutBuilder& ui, const MenuItem& item, Rect tile, Color ink) {
    const float size = ui.by_shape(20.F, 17.F, 17.F);
    if (!item.on) return ui.text(item.label, tile, size, ink, Align::centre);
    Rect inner = tile.grown(-ui.px(ui.by_shape(6.F, 3.F, 3.F)));
    const int side = std::min(inner.w, inner.h) * 7 / 10;
    const Rect prize{inner.right() - side, inner.bottom() - side, side, side};
    item.medal == Medal::none ? add_tick(ui, prize, ink) : add_medal(ui, item.medal, prize);
    inner.cut_left(ui.px(2));
    ui.text(item.label, inner.cut_top(ui.px(0.8F * size)), 0.76F * size, ink);
}

}  // namespace

void add_item(LayoutBuilder& ui, int index, Rect area) {
    const MenuItem& item = ui.page.items[static_cast<std::size_t>(index)];
    if (item.kind == MenuItem::Kind::tabs) {
        ui.hotspot(area.grown(0, ui.px(4)), {.part = Target::Part::item, .item = index});
        return add_tabs(ui, index, area);
    }
    const bool selected = item.kind == MenuItem::Kind::tool ? item.on : index == ui.page.selected;
    const bool locked = item.greyed || (item.kind == MenuItem::Kind::level && !item.on);
    const Color usual = locked ? ui.palette.card : ui.palette.surface;
    const bool lit = selected && !item.greyed;  // One that cannot be used only has a bright rim.
    const Color fill = lit ? ui.palette.accent : usual;
    const Color ink = lit ? ui.palette.on_accent : ui.palette.text;
    ui.raised_box(area, item_radius, selected ? ui.palette.accent : usual);
    if (selected && !lit)
        ui.box(area.grown(-ui.px(ui.palette.outlined ? 5 : 3)), item_radius - 3, fill);
    ui.hotspot(area.grown(0, ui.px(4)), {.part = Target::Part::item, .item = index});

    Rect inner = area.grown(-ui.px(16), 0);
    if (item.snake && item.kind != MenuItem::Kind::level) {
        // It has a patch of its own, so that it shows on a selected row too.
        Rect patch = inner.cut_left(ui.px(64)).moved({-ui.px(10), 0});
        patch = patch.centred(patch.w, std::min(ui.px(32), area.h - ui.px(8)));
        ui.box(patch, 9, ui.palette.card);
        ui.swatch(*item.snake, patch.grown(-ui.px(3)));
    }
    switch (item.kind) {
        case MenuItem::Kind::row:
            return add_cells(ui, item.cells, area, ui.by_shape(17.F, 14.F, 16.F), ink);
        case MenuItem::Kind::level:
            return add_level(ui, item, area, ink);
        case MenuItem::Kind::twist:
            return add_twist(ui, item, area, ink, fill);
        case MenuItem::Kind::day:
            return add_day(ui, item, area, ink);
        case MenuItem::Kind::tile:
            return add_tile(ui, item, area, ink);
        case MenuItem::Kind::entry:
            return add_entry(ui, item, area, ink);
        case MenuItem::Kind::style:
            return add_style(ui, item, area, ink);
        case MenuItem::Kind::tabs:
            return;  // They have a box of their own, and were added above.
        case MenuItem::Kind::tool:
            inner = area.grown(-ui.px(ui.by_shape(12.F, 6.F, 6.F)), 0);
            if (ui.shape != Shape::wide) return ui.text(item.label, inner, 16, ink, Align::centre);
            ui.text(item.value, inner.cut_right(ui.width_of(item.value, 13) + ui.px(6)), 13,
                    ink.faded(0.7F), Align::right);
            return ui.text(item.label, inner, 16, ink);
        case MenuItem::Kind::choice:
            inner.w += ui.px(10);
            if (item.label.empty())
                return add_choice(ui, item, index, area.grown(-ui.px(6), 0), ink);
            add_choice(ui, item, index, inner.cut_right(area.w * 53 / 100), ink);
            break;
        case MenuItem::Kind::toggle:
            add_toggle(ui, item.on, inner.cut_right(ui.px(50)).centred(ui.px(50), ui.px(26)), ink,
                       fill);
            break;
        case MenuItem::Kind::button:
            if (item.picture != MenuPicture::none) return add_pictured_button(ui, item, area, ink);
            if (item.rating) {
                add_pips(ui, *item.rating, inner.cut_right(ui.px(85)), ink);
            } else if (!item.value.empty()) {
                const int width = std::min(ui.width_of(item.value, item_text), inner.w * 55 / 100);
                ui.key_name(item.value, inner.cut_right(width + ui.px(12)), item_text, ink,
                            Align::right);
            } else if (!item.snake) {
                return ui.text(item.label, area.grown(-ui.px(8), 0), item.wide ? 24 : item_text,
                               ink, Align::centre);
            }
            break;
    }
    ui.text(item.label, inner, item_text, ink);
}

void add_item_grid(LayoutBuilder& ui, int columns, Rect area) {
    const int count = static_cast<int>(ui.page.items.size());
    for (int i = 0; const Rect place : divide(area, count, columns, ui.px(button_gap)))
        add_item(ui, i++, place);
}

void add_cells(LayoutBuilder& ui, std::span<const std::string> texts, Rect area, float size,
               Color color) {
    constexpr std::array shares{6, 24, 14, 16, 14, 26};
    area = area.grown(-ui.px(12), 0);
    const int width = area.w;
    for (std::size_t i = 0; i < std::min(texts.size(), shares.size()); ++i) {
        Rect cell = area.cut_left(width * shares.at(i) / 100);
        if (i >= 2) cell.cut_left(ui.px(4));
        ui.text(texts[i], cell, size, color, i < 2 ? Align::left : Align::right);
    }
}

}  // namespace serpiente
