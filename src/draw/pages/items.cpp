#include <array>

#include "draw/pages/widgets.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {
namespace {

constexpr float item_radius = 13;
constexpr float item_text = 19;

void compose_choice(Composer& c, const Item& item, int index, Rect area, Color ink) {
    const float reach = c.by_shape(6.F, 10.F, 10.F);
    for (const bool more : {false, true}) {
        const Rect button = more ? area.cut_right(c.px(28)) : area.cut_left(c.px(28));
        c.chevron(more ? Direction::right : Direction::left, button, 13, ink);
        c.hotspot(button.grown(c.px(reach), c.px(4)),
                  {.part = more ? Target::Part::more : Target::Part::less, .item = index});
    }
    c.text(item.value, area, item_text, ink, Align::centre);
}

/// The knob's side and the filled track both say "on", so colour is not needed.
void compose_toggle(Composer& c, bool on, Rect area, Color ink, Color behind) {
    c.box(area, 13, on ? ink : mix(behind, ink, 0.6F));
    if (!on) c.box(area.grown(-c.px(2)), 11, behind);
    const Rect knob = on ? area.cut_right(area.h) : area.cut_left(area.h);
    c.box(knob.grown(-c.px(on ? 4 : 6)), 9, on ? behind : mix(behind, ink, 0.6F));
}

void compose_pips(Composer& c, int pips, Rect area, Color ink) {
    for (int i = 0; i < 5; ++i) {
        const int size = c.px(i < pips ? 12 : 6);
        c.box(area.cut_left(c.px(17)).centred(size, size), 6, i < pips ? ink : ink.faded(0.35F));
    }
}

void paint_padlock(const Pen& pen, Color color, Color keyhole) {
    pen.arc({0, -0.2F}, 0.24F, pi - 0.6F, 2 * pi + 0.6F, 0.13F, color);
    pen.line({-0.24F, 0.08F}, {0.24F, 0.08F}, 0.32F, color);
    pen.line({-0.24F, 0.36F}, {0.24F, 0.36F}, 0.32F, color);
    pen.polygon({{-0.4F, 0.08F}, {0.4F, 0.08F}, {0.4F, 0.36F}, {-0.4F, 0.36F}}, color);
    pen.line({0, 0.15F}, {0, 0.29F}, 0.13F, keyhole);
}

/// A small picture of the maze, with its number and stars beside it or, in a narrow tile, below.
void compose_level(Composer& c, const Item& item, Rect tile, Color ink) {
    Rect picture = tile.grown(-c.px(5));
    const bool narrow = 2 * tile.w < 3 * tile.h;
    Rect number = narrow ? picture.cut_bottom(c.px(18)) : picture.cut_right(picture.w * 2 / 5);
    const Rect place = c.thumbnail(*item.plan, picture.grown(-c.px(2)));

    if (!narrow) number = number.centred(number.w, c.px(item.on ? 50 : 30));
    if (item.on) {
        const Rect row = narrow ? number.cut_right(c.px(48)) : number.cut_bottom(c.px(20));
        for (int i = 0;
             const Rect part : divide(row.centred(std::min(row.w, c.px(51)), row.h), 3, 3))
            i++ < item.rating ? c.lit_star(part.centre(), 15, ink)
                              : c.star(part.centre(), 15, ink.faded(0.3F));
    } else {
        c.box(place, 0, c.palette.card.faded(0.7F));
        c.custom(tile, [=, pixels = 24 * c.result.unit, palette = c.palette](Canvas canvas) {
            paint_padlock(Pen(canvas, place.centre(), pixels), palette.muted, palette.card);
        });
    }
    c.text(item.label, number, narrow ? 16 : 24, item.on ? ink : ink.faded(0.6F), Align::centre);
}

/// A snake on a dark or light patch of its own, so that it shows on a selected row too.
void compose_seat(Composer& c, int snake, Rect area) {
    c.box(area, 9, c.palette.card);
    c.swatch(snake, area.grown(-c.px(3)));
}

}  // namespace

void compose_item(Composer& c, const Page& page, int index, Rect area) {
    const Item& item = page.items[static_cast<std::size_t>(index)];
    const bool selected = item.kind == Item::Kind::tool ? item.on : index == page.selected;
    const bool locked = item.kind == Item::Kind::level && !item.on;
    const Color usual = locked ? c.palette.card : c.palette.surface;
    const Color fill = selected ? c.palette.accent : usual;
    const Color ink = selected ? c.palette.on_accent : c.palette.text;
    c.raised(area, item_radius, fill);
    c.hotspot(area.grown(0, c.px(4)), {.part = Target::Part::item, .item = index});

    Rect inner = area.grown(-c.px(16), 0);
    if (item.snake >= 0) {
        const Rect seat = inner.cut_left(c.px(64)).moved({-c.px(10), 0});
        compose_seat(c, item.snake, seat.centred(seat.w, std::min(c.px(32), area.h - c.px(8))));
    }
    switch (item.kind) {
        case Item::Kind::record:
            return compose_cells(c, item.cells, area, c.by_shape(17.F, 14.F, 16.F), ink);
        case Item::Kind::level:
            return compose_level(c, item, area, ink);
        case Item::Kind::tool:
            inner = area.grown(-c.px(c.by_shape(12.F, 6.F, 6.F)), 0);
            if (c.shape != Shape::wide) return c.text(item.label, inner, 16, ink, Align::centre);
            c.text(item.value, inner.cut_right(c.width_of(item.value, 13) + c.px(6)), 13,
                   ink.faded(0.7F), Align::right);
            return c.text(item.label, inner, 16, ink);
        case Item::Kind::choice:
            inner.w += c.px(10);
            if (item.label.empty())
                return compose_choice(c, item, index, area.grown(-c.px(6), 0), ink);
            compose_choice(c, item, index, inner.cut_right(area.w * 53 / 100), ink);
            break;
        case Item::Kind::toggle:
            compose_toggle(c, item.on, inner.cut_right(c.px(50)).centred(c.px(50), c.px(26)), ink,
                           fill);
            break;
        case Item::Kind::button:
            if (item.rating >= 0) {
                compose_pips(c, item.rating, inner.cut_right(c.px(85)), ink);
            } else if (!item.value.empty()) {
                const int width = std::min(c.width_of(item.value, item_text), inner.w * 55 / 100);
                c.key_name(item.value, inner.cut_right(width + c.px(12)), item_text, ink,
                           Align::right);
            } else if (item.snake < 0) {
                return c.text(item.label, area.grown(-c.px(8), 0), item.wide ? 24 : item_text, ink,
                              Align::centre);
            }
            break;
    }
    c.text(item.label, inner, item_text, ink);
}

void compose_cells(Composer& c, std::span<const std::string> texts, Rect area, float size,
                   Color color) {
    constexpr std::array shares{6, 24, 14, 16, 14, 26};
    area = area.grown(-c.px(12), 0);
    const int width = area.w;
    for (std::size_t i = 0; i < std::min(texts.size(), shares.size()); ++i) {
        Rect cell = area.cut_left(width * shares.at(i) / 100);
        if (i >= 2) cell.cut_left(c.px(4));
        c.text(texts[i], cell, size, color, i < 2 ? Align::left : Align::right);
    }
}

}  // namespace serpiente
