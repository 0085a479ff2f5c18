// The panels beside the lists of Records.

#include <algorithm>

#include "terminal/layouts.hpp"
#include "terminal/parts.hpp"

namespace serpiente::terminal {
namespace {

void draw_chart(Surface& s, const StatisticsPanel& panel, Area area) {
    area = draw_card(s, area);
    if (panel.chart.empty())
        return s.write(area, s.wrap(panel.caption, area.w, {s.palette.muted}), Align::centre);
    const std::vector<Line> caption = s.wrap(panel.caption, area.w, {s.palette.text});
    s.write(area.cut_top(static_cast<int>(caption.size())), caption);
    const Area figures = area.cut_top(1);
    s.write(area.cut_bottom(1), s.text(panel.period, {s.palette.muted}));

    constexpr std::u32string_view eighths = U" ▁▂▃▄▅▆▇";
    const auto& highest = *std::ranges::max_element(panel.chart, {}, &StatisticsPanel::Bar::value);
    const int pitch = std::clamp(area.w / static_cast<int>(panel.chart.size()), 1, 6);
    const bool labelled = std::ssize(highest.text) < pitch;
    for (const auto& [value, text, best] : panel.chart) {
        Area bar = area.cut_left(pitch).cut_left(std::max(1, pitch - 1));
        const Color color = best ? s.palette.accent : s.palette.muted;
        auto left =
            std::max<std::int64_t>(1, value * 8 * bar.h / std::max<std::int64_t>(highest.value, 1));
        for (; left >= 8; left -= 8)
            s.fill(bar.cut_bottom(1), {color, s.palette.card, false, true});
        if (left > 0) s.fill(bar.cut_bottom(1), {color}, eighths[static_cast<std::size_t>(left)]);
        if (!best && !labelled) continue;

        // Where the bars are too thin for their figures, only the best has one, clear of them all.
        const Line figure = s.text(text, {s.palette.text});
        Area label = Area{bar.x, labelled ? bar.y + bar.h - 1 : figures.y, bar.w, 1}.centred(
            width_of(figure), 1);
        label.x = std::max(figures.x, std::min(label.x, figures.x + figures.w - label.w));
        s.write(label, figure);
    }
}

}  // namespace

void draw_panel(Surface& s, const StatisticsPanel& panel, Area area) {
    for (const Fact& figure : panel.figures) {
        Area row = area.cut_top(1).inset(1, 0);
        s.write(row.cut_left(3), icon_line(s, figure.icon));
        const Line number = s.text(figure.heading, {s.palette.text, same_color, true});
        s.write(row.cut_right(width_of(number)), number);
        s.write(row, s.text(figure.text, {s.palette.muted}));
    }
    draw_chart(s, panel, area);
}

void draw_panel(Surface& s, const AchievementPanel& panel, Area area) {
    const auto& [entry, reward] = panel;
    const Palette& c = s.palette;
    area = draw_card(s, area);
    const int width = std::min(area.w, 20);
    Line bar(static_cast<std::size_t>(width),
             s.text(s.abilities.unicode ? "─" : "-", {c.muted}).front());
    std::fill_n(bar.begin(),
                static_cast<int>(entry.progress.value_or(0) * static_cast<float>(width)),
                s.text(s.abilities.unicode ? "━" : "#", {c.accent}).front());

    std::vector<Line> lines{s.text(entry.label, {c.accent, same_color, true}), {}};
    std::ranges::move(s.wrap(entry.detail, area.w, {c.text}), std::back_inserter(lines));
    lines.insert(lines.end(), {{}, bar, s.text(entry.value, {c.muted})});
    if (!reward.empty())
        lines.insert(lines.end(), {{}, picture_line(s, entry), s.text(reward, {c.muted})});
    s.write(area.centred(area.w, std::min(area.h, static_cast<int>(lines.size()))), lines,
            Align::centre);
}

}  // namespace serpiente::terminal
