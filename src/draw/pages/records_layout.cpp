// Records: tabs over a list, beside a panel about the selected entry.

#include <algorithm>

#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

void add_lone_sentence(LayoutBuilder& ui, const std::string& text, Rect area) {
    const float size = ui.by_shape(19.F, 15.F, 15.F);
    const int height = std::min(area.h, ui.paragraph_size(text, area.w, size).y);
    ui.paragraph(text, area.centred(area.w, height), size, ui.palette.muted, Align::centre);
}

void add_chart(LayoutBuilder& ui, const StatisticsPanel& statistics, Rect area) {
    const auto& [figures, bars, caption, period] = statistics;
    const float size = ui.by_shape(19.F, 15.F, 15.F);
    ui.raised_box(area, 16, ui.palette.card);
    area = area.grown(-ui.px(ui.by_shape(22.F, 12.F, 12.F)), -ui.px(ui.by_shape(14.F, 6.F, 6.F)));
    if (bars.empty()) return add_lone_sentence(ui, caption, area);
    ui.text(caption, area.cut_top(ui.px(1.7F * size)), size, ui.palette.text);
    area.cut_top(ui.px(22));
    ui.text(period, area.cut_bottom(ui.px(16)), 13, ui.palette.muted);
    ui.box(area.cut_bottom(ui.px(6)).cut_top(std::max(1, ui.px(2))), 0,
           ui.palette.muted.faded(0.4F));

    const auto& highest = *std::ranges::max_element(bars, {}, &StatisticsPanel::Bar::value);
    const int pitch = std::min(ui.px(96), area.w / static_cast<int>(bars.size()));
    const int widest = ui.width_of(highest.text, 13) + ui.px(4);
    const Rect plot = area;
    for (const auto& [value, text, best] : bars) {
        Rect column = area.cut_left(pitch);
        const float part = real(value) / real(std::max<std::int64_t>(highest.value, 1));
        const Rect bar = column.cut_bottom(std::max(ui.px(3), rounded(part * real(area.h))));
        ui.box(bar.grown(-pitch / 7, 0), 4,
               best ? ui.palette.accent : mix(ui.palette.surface, ui.palette.muted, 0.55F));
        // Where the bars are too thin for their figures, only the best has one, clear of them all.
        if (widest > pitch && !best) continue;
        if (widest > pitch) column.h = 0;
        Rect label = column.cut_bottom(ui.px(22)).centred(widest, ui.px(22));
        label.x = std::max(plot.x, std::min(label.x, plot.right() - label.w));
        ui.text(text, label, 13, best ? ui.palette.accent : ui.palette.text, Align::centre);
    }
}

void add_figure(LayoutBuilder& ui, const Fact& figure, Rect tile) {
    ui.raised_box(tile, 14, ui.palette.card);
    tile = tile.grown(-ui.px(ui.by_shape(14.F, 6.F, 6.F)), -ui.px(ui.by_shape(10.F, 3.F, 3.F)));
    const int side = ui.px(ui.by_shape(44.F, 28.F, 26.F));
    ui.icon(figure.icon, tile.cut_left(side).centred(side, side));
    tile.cut_left(ui.px(ui.by_shape(12.F, 7.F, 5.F)));
    ui.text(figure.heading, tile.cut_top(tile.h * 11 / 20), ui.by_shape(28.F, 18.F, 18.F),
            ui.palette.text);
    ui.text(figure.text, tile, ui.by_shape(15.F, 12.F, 12.F), ui.palette.muted);
}

void add_panel(LayoutBuilder& ui, const StatisticsPanel& statistics, Rect area) {
    const int space = ui.px(ui.by_shape(14.F, 8.F, 8.F));
    const Rect tiles = area.cut_top(2 * ui.px(ui.by_shape(80.F, 44.F, 48.F)) + space);
    const int count = static_cast<int>(statistics.figures.size());
    for (auto figure = statistics.figures.begin(); const Rect tile : divide(tiles, count, 2, space))
        add_figure(ui, *figure++, tile);
    area.cut_top(space);
    add_chart(ui, statistics, area);
}

void add_panel(LayoutBuilder& ui, const FormBody& maze, Rect area) {
    ui.raised_box(area, 16, ui.palette.card);
    area = area.grown(-ui.px(ui.by_shape(20.F, 12.F, 12.F)));
    if (maze.sketch) {
        ui.sketch(maze.sketch, area);
    } else {
        add_lone_sentence(ui, maze.problem.empty() ? ui.page.selected_item()->note : maze.problem,
                          area);
    }
}

/// The badge is over the words or, on an upright phone, beside them.
void add_panel(LayoutBuilder& ui, const AchievementPanel& achievement, Rect area) {
    const auto& [entry, reward] = achievement;
    const Palette& palette = ui.palette;
    const float scale = ui.by_shape(1.F, 0.74F, 0.74F);
    const auto cut = [&](float height) { return area.cut_top(ui.px(scale * height)); };
    ui.raised_box(area, 16, palette.card);
    area = area.grown(-ui.px(scale * 20), -ui.px(6));

    const int side = ui.px(ui.by_shape(170.F, 96.F, 84.F));
    const bool beside = ui.shape == Shape::tall;
    const Rect left = area.cut_left(beside ? side + ui.px(10) : 0);
    area = area.centred(area.w, ui.px(scale * 260) + (beside ? 0 : side));
    add_badge(ui, entry, (beside ? left : area.cut_top(side)).centred(side, side));

    ui.text(entry.label, cut(56), scale * 30, palette.accent, Align::centre);
    ui.paragraph(entry.detail, cut(56), scale * 19, palette.text, Align::centre);
    add_progress_bar(ui, entry.progress.value_or(0), cut(18).grown(-area.w / 8, 0), palette.accent);
    ui.text(entry.value, cut(34), scale * 18, palette.muted, Align::centre);
    if (reward.empty()) return;
    add_picture(
        ui, entry,
        cut(62).cut_bottom(ui.px(scale * 50)).centred(ui.px(scale * 120), ui.px(scale * 50)),
        palette.text);
    ui.text(reward, cut(34), scale * 18, palette.muted, Align::centre);
}

}  // namespace

void add_records(LayoutBuilder& ui, const RecordsBody& records, Rect area) {
    Rect panel;
    if (ui.shape != Shape::tall) {
        panel = area.cut_right(area.w * ui.by_shape(43, 0, 40) / 100);
        area.cut_right(ui.px(ui.by_shape(30.F, 0.F, 22.F)));
    }
    add_item(ui, 0, area.cut_top(ui.px(ui.by_shape(50.F, 44.F, 44.F))));
    area.cut_top(ui.px(ui.by_shape(16.F, 12.F, 10.F)));
    if (ui.shape == Shape::tall) panel = area.cut_top(ui.px(256));
    panel.cut_bottom(ui.px(ui.by_shape(6.F, 14.F, 6.F)));

    std::visit([&](const auto& kind) { add_panel(ui, kind, panel); }, records.panel);
    ItemRows rows = ui.page.rows();
    rows.erase(rows.begin());
    add_list(ui, rows, area, ui.by_shape(56.F, 54.F, 54.F), 62);
}

}  // namespace serpiente
