#include "draw/pages/layouts.hpp"
#include "draw/pages/logo.hpp"

namespace serpiente {
namespace {

constexpr float gap = 10;

/// The items in their rows from the top of `area`, scrolled so that the selected one is in view.
void compose_items(Composer& c, const Page& page, Rect area, int skipped_rows, float row_height) {
    auto rows = page.rows();
    rows.erase(rows.begin(), rows.begin() + skipped_rows);
    const int count = static_cast<int>(rows.size());
    const int pitch = c.px(row_height + gap);
    const int visible = std::clamp((area.h + c.px(gap)) / pitch, 1, std::max(count, 1));

    // A row beyond the selected one stays in view, to show that there is more.
    const auto holds_selection = [&](const auto& row) { return row.back() >= page.selected; };
    const int selected =
        static_cast<int>(std::ranges::find_if(rows, holds_selection) - rows.begin());
    int& first = c.result.first_row;
    first = std::max(
        0, std::min({std::max(first, selected + 2 - visible), selected - 1, count - visible}));

    if (visible < count) {
        const Rect track{area.right() + c.px(8), area.y, c.px(6), visible * pitch - c.px(gap)};
        const int length = std::max(c.px(24), track.h * visible / count);
        c.box(track, 3, c.palette.shade);
        c.box({track.x, track.y + (track.h - length) * first / (count - visible), track.w, length},
              3, c.palette.muted);
    }
    for (int i = first; i < std::min(first + visible, count); ++i) {
        const auto& items = rows[static_cast<std::size_t>(i)];
        Rect row = area.cut_top(pitch);
        row.cut_bottom(c.px(gap));
        const int width = (row.w + c.px(gap)) / static_cast<int>(items.size()) - c.px(gap);
        for (const int item : items) {
            c.item(page, item, item == items.back() ? row : row.cut_left(width));
            row.cut_left(c.px(gap));
        }
    }
}

const std::string& note_of(const Page& page) {
    return page.text.empty() ? page.items[static_cast<std::size_t>(page.selected)].note : page.text;
}

/// The scene, with the selected item's note under it.
void compose_preview(Composer& c, const Page& page, const Scene& scene, Rect area) {
    Rect below = area;
    if (page.sketch || scene.game != nullptr) {
        const Plan& plan = page.sketch ? page.sketch->plan : scene.game->maze();
        area.h = std::min(area.h - c.px(page.subtitle.empty() ? 104 : 150),
                          area.w * plan.height() / plan.width());
        const Rect place = page.sketch ? c.sketch(page.sketch, area) : c.board(plan, area);
        below.cut_top(place.bottom() - below.y + c.px(14));
    }
    if (!page.subtitle.empty())
        c.text(page.subtitle, below.cut_top(c.px(40)), 26, c.palette.text, Align::centre);
    c.paragraph(note_of(page), below, 18, c.palette.muted, Align::centre);
}

void compose_title(Composer& c, const Page& page, const Scene& scene, Rect area) {
    const int rows = static_cast<int>(page.rows().size());
    const float row_height = std::min(52.F, 400 / real(rows) - gap);
    Rect left = area.cut_left(c.px(400));
    area.cut_left(c.px(40));

    left = left.centred(left.w, std::min(left.h, c.px(204) + rows * c.px(row_height + gap)));
    const Rect logo = left.cut_top(c.px(140));
    c.custom(logo.grown(c.px(20)),
             [logo, palette = c.palette](Canvas canvas) { paint_logo(canvas, logo, palette); });
    left.cut_top(c.px(24));
    c.text(note_of(page), left.cut_bottom(c.px(36)), 16, c.palette.muted, Align::centre);
    compose_items(c, page, left, 0, row_height);
    c.board(scene.game->maze(), area);
}

void compose_form(Composer& c, const Page& page, const Scene& scene, Rect area) {
    if (page.items.empty()) {
        const Rect middle = area.centred(area.w, c.px(200));
        c.icon(Icon::best, Rect(middle).cut_top(c.px(96)).centred(c.px(96), c.px(96)));
        return c.text(page.text, Rect(middle).cut_bottom(c.px(100)), 22, c.palette.muted,
                      Align::centre);
    }

    const bool table = !page.headings.empty();
    Rect list = area.cut_left(c.px(table ? 580 : 430));
    area.cut_left(c.px(32));
    if (table) {
        c.item(page, 0, list.cut_top(c.px(44)));
        list.cut_top(c.px(8));
        c.cells(page.headings, list.cut_top(c.px(34)), 14, c.palette.muted);
    }
    const float row_height = page.items.size() > 8 ? 42 : 52;
    compose_items(c, page, list, table ? 1 : 0, table ? 35 : row_height);
    compose_preview(c, page, scene, area);
}

void compose_map(Composer& c, const Page& page, const Scene& scene, Rect area) {
    const Rect levels = area.cut_left(c.px(590));
    area.cut_left(c.px(28));
    Rect total{levels.x, levels.y - c.px(64), levels.w, c.px(40)};
    c.text(page.facts.front().heading, total.cut_right(c.px(90)), 24, c.palette.text, Align::right);
    c.icon(page.facts.front().icon, total.cut_right(total.h).grown(-c.px(4)));
    compose_items(c, page, levels, 0, 79);
    compose_preview(c, page, scene, area);
}

void compose_chart(Composer& c, const Page& page, Rect area) {
    c.raised(area, 16, c.palette.card);
    area = area.grown(-c.px(22), -c.px(14));
    if (page.chart.empty()) return c.text(page.text, area, 20, c.palette.muted, Align::centre);
    c.text(page.text, area.cut_top(c.px(34)), 19, c.palette.text);
    area.cut_top(c.px(26));
    c.box(area.cut_bottom(c.px(8)).cut_top(std::max(1, c.px(2))), 0, c.palette.muted.faded(0.4F));

    const auto top = std::ranges::max_element(page.chart);
    const int pitch = std::min(c.px(64), area.w / static_cast<int>(page.chart.size()));
    for (auto score = page.chart.begin(); score != page.chart.end(); ++score) {
        Rect column = area.cut_left(pitch);
        const float part = real(*score) / real(std::max<std::int64_t>(*top, 1));
        const Rect bar = column.cut_bottom(std::max(c.px(3), rounded(part * real(area.h))));
        c.box(bar.grown(-pitch / 7, 0), 4,
              score == top ? c.palette.accent : mix(c.palette.surface, c.palette.muted, 0.55F));
        c.text(std::to_string(*score), column.cut_bottom(c.px(22)), 13, c.palette.text,
               Align::centre);
    }
}

void compose_sheet(Composer& c, const Page& page, Rect area) {
    const bool figures = page.columns > 1;
    const int columns = figures ? page.columns : 2;
    const int rows = (static_cast<int>(page.facts.size()) + columns - 1) / columns;
    const int space = c.px(16);
    const int width = (area.w + space) / columns - space;
    if (!page.legend.empty()) c.hints(page.legend, area.cut_bottom(c.px(56)), 17);
    const int height = figures ? c.px(100) : std::min(c.px(150), area.h / rows - space);

    for (int i = 0; const Fact& fact : page.facts) {
        Rect card{area.x + i % columns * (width + space), area.y + i / columns * (height + space),
                  width, height};
        ++i;
        c.raised(card, 16, c.palette.surface);
        card = card.grown(-c.px(figures ? 14 : 20), -c.px(14));
        const int icon = c.px(figures ? 46 : 68);
        c.icon(fact.icon, card.cut_left(icon).centred(icon, icon));
        card.cut_left(c.px(figures ? 12 : 20));

        const int heading = c.px(figures ? 38 : 32);
        card = card.centred(card.w,
                            std::min(card.h, heading + c.paragraph_height(fact.text, card.w, 16)));
        c.text(fact.heading, card.cut_top(heading), figures ? 30 : 21, c.palette.text);
        c.paragraph(fact.text, card, 16, c.palette.muted, Align::left);
    }
    area.cut_top(rows * (height + space));
    if (figures) compose_chart(c, page, area);
}

}  // namespace

void compose_menu(Composer& c, const Page& page, const Scene& scene, Rect area) {
    area = area.centred(std::min(area.w - c.px(48), c.px(1140)),
                        std::min(area.h - c.px(24), c.px(660)));
    if (page.layout == Page::Layout::title) return compose_title(c, page, scene, area);

    c.text(page.title, area.cut_top(c.px(66)), 38, c.palette.text);
    area.cut_top(c.px(12));
    if (page.layout == Page::Layout::form) return compose_form(c, page, scene, area);
    if (page.layout == Page::Layout::map) return compose_map(c, page, scene, area);
    compose_sheet(c, page, area);
}

}  // namespace serpiente
