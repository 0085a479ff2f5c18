#include "draw/pages/layouts.hpp"

namespace serpiente {
namespace {

void compose_chart(Composer& c, const Page& page, Rect area) {
    c.raised(area, 16, c.palette.card);
    area = area.grown(-c.px(c.by_shape(22.F, 14.F, 22.F)), -c.px(14));
    if (page.chart.empty()) return c.text(page.text, area, 20, c.palette.muted, Align::centre);
    c.text(page.text, area.cut_top(c.px(34)), 19, c.palette.text);
    area.cut_top(c.px(26));
    c.box(area.cut_bottom(c.px(8)).cut_top(std::max(1, c.px(2))), 0, c.palette.muted.faded(0.4F));

    const auto top = std::ranges::max_element(page.chart);
    const int pitch = std::min(c.px(64), area.w / static_cast<int>(page.chart.size()));
    const int widest = c.width_of(std::to_string(*top), 13) + c.px(2);
    for (auto score = page.chart.begin(); score != page.chart.end(); ++score) {
        Rect column = area.cut_left(pitch);
        const float part = real(*score) / real(std::max<std::int64_t>(*top, 1));
        const Rect bar = column.cut_bottom(std::max(c.px(3), rounded(part * real(area.h))));
        c.box(bar.grown(-pitch / 7, 0), 4,
              score == top ? c.palette.accent : mix(c.palette.surface, c.palette.muted, 0.55F));
        // Where the bars are too thin for their figures, only the best has one.
        if (widest > pitch && score != top) continue;
        c.text(std::to_string(*score), column.cut_bottom(c.px(22)).centred(2 * widest, c.px(22)),
               13, c.palette.text, Align::centre);
    }
}

/// A picture, with a heading and some words beside it.
void compose_topic(Composer& c, const Fact& fact, Rect card, bool figure) {
    const bool roomy = c.shape == Shape::wide && !figure;
    const float size = c.by_shape(16.F, 15.F, 14.F);
    c.raised(card, 16, c.palette.surface);
    card = card.grown(-c.px(roomy ? 20 : 12), -c.px(roomy ? 14 : 6));
    const int icon = c.px(roomy ? 68 : c.by_shape(46.F, 44.F, 40.F));
    const Rect picture = card.cut_left(icon).centred(icon, icon);
    fact.snake >= 0 ? c.swatch(fact.snake, picture) : c.icon(fact.icon, picture);
    card.cut_left(c.px(roomy ? 20 : 12));

    const int heading = c.px(figure ? 36 : c.by_shape(32.F, 26.F, 26.F));
    card = card.centred(card.w,
                        std::min(card.h, heading + c.paragraph_height(fact.text, card.w, size)));
    c.text(fact.heading, card.cut_top(heading), figure ? 30 : c.by_shape(21.F, 19.F, 18.F),
           c.palette.text);
    c.paragraph(fact.text, card, size, c.palette.muted, Align::left);
}

}  // namespace

void compose_sheet(Composer& c, const Page& page, Rect area) {
    if (!page.legend.empty() && !c.handheld) {
        const int height = size_of_keys(c, page.legend, area.w, 16).y;
        compose_keys(c, page.legend, area.cut_bottom(height + c.px(20)), 16);
    }
    const bool figures = page.columns > 1;
    const int count = static_cast<int>(page.facts.size());
    const int columns = figures ? c.by_shape(page.columns, 2, page.columns) : c.by_shape(2, 1, 3);
    const int rows = (count + columns - 1) / columns;
    const int space = c.px(c.by_shape(16.F, 10.F, 10.F));
    const int pitch = c.px(figures ? c.by_shape(100.F, 84.F, 76.F) : 150) + space;

    const Rect cards = area.cut_top(std::min(area.h - c.px(4), rows * pitch - space));
    auto fact = page.facts.begin();
    for (const Rect card : divide(cards, count, columns, space))
        compose_topic(c, *fact++, card, figures);
    area.cut_top(space);
    area.cut_bottom(c.px(4));
    if (figures) compose_chart(c, page, area);
}

}  // namespace serpiente
