// The pages that have nothing to choose: a message and the help.

#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

/// A picture, with a heading and some words beside it.
void add_fact_tile(LayoutBuilder& ui, const Fact& fact, Rect card) {
    const bool roomy = ui.shape == Shape::wide;
    const float size = ui.by_shape(16.F, 15.F, 14.F);
    ui.raised_box(card, 16, ui.palette.surface);
    card = card.grown(-ui.px(roomy ? 20 : 12), -ui.px(roomy ? 14 : 6));
    const int icon = ui.px(roomy ? 68 : ui.by_shape(46.F, 44.F, 40.F));
    const Rect picture = card.cut_left(icon).centred(icon, icon);
    fact.snake ? ui.swatch(*fact.snake, picture) : ui.icon(fact.icon, picture);
    card.cut_left(ui.px(roomy ? 20 : 12));

    const int heading = ui.px(ui.by_shape(32.F, 26.F, 26.F));
    const int height = heading + ui.paragraph_size(fact.text, card.w, size).y;
    card = card.centred(card.w, std::min(card.h, height));
    ui.text(fact.heading, card.cut_top(heading), ui.by_shape(21.F, 19.F, 18.F), ui.palette.text);
    ui.paragraph(fact.text, card, size, ui.palette.muted, Align::left);
}

void add_fact_tiles(LayoutBuilder& ui, std::span<const Fact> facts, Rect area) {
    const int count = static_cast<int>(facts.size());
    const int columns = ui.by_shape(2, 1, 3);
    const int rows = (count + columns - 1) / columns;
    const int space = ui.px(ui.by_shape(16.F, 10.F, 10.F));
    const int pitch = ui.px(150) + space;

    area.cut_bottom(ui.px(4));
    const Rect tiles = area.cut_top(std::min(area.h, rows * pitch - space));
    for (auto fact = facts.begin(); const Rect tile : divide(tiles, count, columns, space))
        add_fact_tile(ui, *fact++, tile);
}

}  // namespace

void add_message(LayoutBuilder& ui, const MessageBody& message, Rect area) {
    area = area.centred(area.w, ui.px(200));
    ui.icon(message.icon, area.cut_top(ui.px(96)).centred(ui.px(96), ui.px(96)));
    ui.text(message.text, area, 22, ui.palette.muted, Align::centre);
}

void add_help(LayoutBuilder& ui, const HelpBody& help, Rect area) {
    if (!ui.handheld) {
        const int height = size_of_keys(ui, help.keys, area.w, 16).y;
        add_keys(ui, help.keys, area.cut_bottom(height + ui.px(20)), 16);
    }
    add_fact_tiles(ui, help.topics, area);
}

}  // namespace serpiente
