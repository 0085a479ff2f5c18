// The pages that have nothing to choose: a message, the help and the statistics.

#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

void add_chart(LayoutBuilder& ui, const StatisticsBody& statistics, Rect area) {
    const auto& [figures, scores, caption] = statistics;
    ui.raised_box(area, 16, ui.palette.card);
    area = area.grown(-ui.px(ui.by_shape(22.F, 14.F, 22.F)), -ui.px(14));
    if (scores.empty()) return ui.text(caption, area, 20, ui.palette.muted, Align::centre);
    ui.text(caption, area.cut_top(ui.px(34)), 19, ui.palette.text);
    area.cut_top(ui.px(26));
    ui.box(area.cut_bottom(ui.px(8)).cut_top(std::max(1, ui.px(2))), 0,
           ui.palette.muted.faded(0.4F));

    const auto top = std::ranges::max_element(scores);
    const int pitch = std::min(ui.px(64), area.w / static_cast<int>(scores.size()));
    const int widest = ui.width_of(std::to_string(*top), 13) + ui.px(2);
    for (auto score = scores.begin(); score != scores.end(); ++score) {
        Rect column = area.cut_left(pitch);
        const float part = real(*score) / real(std::max<std::int64_t>(*top, 1));
        const Rect bar = column.cut_bottom(std::max(ui.px(3), rounded(part * real(area.h))));
        ui.box(bar.grown(-pitch / 7, 0), 4,
               score == top ? ui.palette.accent : mix(ui.palette.surface, ui.palette.muted, 0.55F));
        // Where the bars are too thin for their figures, only the best has one.
        if (widest > pitch && score != top) continue;
        ui.text(std::to_string(*score), column.cut_bottom(ui.px(22)).centred(2 * widest, ui.px(22)),
                13, ui.palette.text, Align::centre);
    }
}

/// A picture, with a heading and some words beside it. A `figure` has a number as its heading.
void add_fact_tile(LayoutBuilder& ui, const Fact& fact, Rect card, bool figure) {
    const bool roomy = ui.shape == Shape::wide && !figure;
    const float size = ui.by_shape(16.F, 15.F, 14.F);
    ui.raised_box(card, 16, ui.palette.surface);
    card = card.grown(-ui.px(roomy ? 20 : 12), -ui.px(roomy ? 14 : 6));
    const int icon = ui.px(roomy ? 68 : ui.by_shape(46.F, 44.F, 40.F));
    const Rect picture = card.cut_left(icon).centred(icon, icon);
    fact.snake ? ui.swatch(*fact.snake, picture) : ui.icon(fact.icon, picture);
    card.cut_left(ui.px(roomy ? 20 : 12));

    const int heading = ui.px(figure ? 36 : ui.by_shape(32.F, 26.F, 26.F));
    const int height = heading + ui.paragraph_size(fact.text, card.w, size).y;
    card = card.centred(card.w, std::min(card.h, height));
    ui.text(fact.heading, card.cut_top(heading), figure ? 30 : ui.by_shape(21.F, 19.F, 18.F),
            ui.palette.text);
    ui.paragraph(fact.text, card, size, ui.palette.muted, Align::left);
}

/// Tiles for help topics or for `figures`, at the top of `area`. Returns the room left under them.
Rect add_fact_tiles(LayoutBuilder& ui, std::span<const Fact> facts, bool figures, Rect area) {
    const int count = static_cast<int>(facts.size());
    const int columns = figures ? ui.by_shape(4, 2, 4) : ui.by_shape(2, 1, 3);
    const int rows = (count + columns - 1) / columns;
    const int space = ui.px(ui.by_shape(16.F, 10.F, 10.F));
    const int pitch = ui.px(figures ? ui.by_shape(100.F, 84.F, 76.F) : 150) + space;

    area.cut_bottom(ui.px(4));
    const Rect tiles = area.cut_top(std::min(area.h, rows * pitch - space));
    for (auto fact = facts.begin(); const Rect tile : divide(tiles, count, columns, space))
        add_fact_tile(ui, *fact++, tile, figures);
    area.cut_top(space);
    return area;
}

}  // namespace

void add_message(LayoutBuilder& ui, const MessageBody& message, Rect area) {
    area = area.centred(area.w, ui.px(200));
    ui.icon(Icon::best, area.cut_top(ui.px(96)).centred(ui.px(96), ui.px(96)));
    ui.text(message.text, area, 22, ui.palette.muted, Align::centre);
}

void add_help(LayoutBuilder& ui, const HelpBody& help, Rect area) {
    if (!ui.handheld) {
        const int height = size_of_keys(ui, help.keys, area.w, 16).y;
        add_keys(ui, help.keys, area.cut_bottom(height + ui.px(20)), 16);
    }
    add_fact_tiles(ui, help.topics, false, area);
}

void add_statistics(LayoutBuilder& ui, const StatisticsBody& statistics, Rect area) {
    add_chart(ui, statistics, add_fact_tiles(ui, statistics.figures, true, area));
}

}  // namespace serpiente
