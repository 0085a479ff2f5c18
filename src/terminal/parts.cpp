#include "terminal/parts.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/text/twist_phrases.hpp"
#include "terminal/board.hpp"
#include "terminal/cell_art.hpp"

namespace serpiente::terminal {
namespace {

std::string repeated(std::string_view full, int count, std::string_view empty, int total) {
    std::string text;
    for (int i = 0; i < total; ++i) text += i < count ? full : empty;
    return text;
}

/// What an item shows on its right.
Line value_line(const Surface& s, const MenuItem& item, int room) {
    const Palette& c = s.palette;
    if (item.kind == MenuItem::Kind::toggle) {
        if (!s.abilities.unicode) return s.text(item.on ? "[x]" : "[ ]", {c.text});
        return item.on ? s.text("━━●", {c.accent}) : s.text("○──", {c.muted});
    }
    if (item.rating) return s.text(repeated("●", *item.rating, "·", 5), {c.muted});
    if (item.kind != MenuItem::Kind::choice) return s.text(item.value, {c.muted});

    const Line value = shortened(s.text(item.value, {c.text}), std::max(room - 4, 1));
    return s.text("‹ ", {c.muted}) + value + s.text(" ›", {c.muted});
}

void draw_level(Surface& s, const MenuItem& item, Area area) {
    const Color ink = item.on ? s.palette.text : s.palette.muted;
    Line number = s.text(item.label, {ink, same_color, item.on});
    if (item.snake) number = number + s.text(" vs ", {ink}) + swatch(s, *item.snake);
    s.write(area.cut_top(1), number, Align::centre);
    s.write(area.cut_top(1), s.text(item.value, {ink}), Align::centre);
    s.write(area, item.on ? star_line(s, item.rating.value_or(0)) : s.text("–", {ink}),
            Align::centre);
}

/// The icon keeps its own colours, on a selected item too.
void draw_twist(Surface& s, const MenuItem& item, Area area) {
    const Palette& c = s.palette;
    area.cut_left(1);
    const char* box = item.greyed ? " - " : "[ ]";
    s.write(area.cut_right(3),
            s.text(item.on ? "[x]" : box, {item.on ? c.accent : c.muted, same_color, item.on}));
    const Area icon = area.cut_left(3).cut_left(2);
    s.fill(icon, {c.text, c.card});
    s.write(icon, twist_icon(s, item.twist));
    s.write(area, s.text(item.label, {item.greyed ? c.muted : c.text}));
}

void draw_day(Surface& s, const MenuItem& item, Area area) {
    s.write(area.cut_top(1), s.text(item.label, {s.palette.text}), Align::centre);
    if (!item.on) return;
    s.write(area,
            item.medal == Medal::none ? s.text("●", {s.palette.accent}) : medal_line(s, item.medal),
            Align::centre);
}

/// A label and a value, over a detail.
void draw_entry(Surface& s, const MenuItem& item, Area area) {
    const Palette& c = s.palette;
    const Align align = item.kind == MenuItem::Kind::tile ? Align::centre : Align::left;
    area = area.inset(1, 0);
    Area top = area.cut_top(1);
    Line mark = s.text(item.value, {c.text});
    if (item.on)
        mark = item.medal == Medal::none ? s.text("★", {c.accent}) : medal_line(s, item.medal);
    if (!mark.empty()) s.write(top.cut_right(width_of(mark) + 1), mark, Align::right);
    s.write(top, s.text(item.label, {c.text, same_color, true}), align);
    s.write(area, s.wrap(item.detail, area.w, {c.muted}), align);
}

void draw_tabs(Surface& s, const MenuItem& item, Area area) {
    Line tabs;
    for (const std::string& tab : item.cells) {
        const bool current = tab == item.value;
        tabs = tabs + s.text(current ? '[' + tab + ']' : ' ' + tab + ' ',
                             {current ? s.palette.text : s.palette.muted, same_color, current});
    }
    s.write(area, tabs, Align::centre);
}

/// The picture keeps its own colours, on a selected item too.
void draw_style(Surface& s, const MenuItem& item, Area area) {
    const Palette& c = s.palette;
    area.cut_left(1);
    const char* mark = item.greyed ? "-" : " ";
    s.write(area.cut_right(1), s.text(item.on ? "●" : mark, {item.on ? c.accent : c.muted}));
    s.fill(area, {c.text, c.card});
    s.write(area, picture_line(s, item, std::max(area.w / 2 - 1, 1)), Align::centre);
}

}  // namespace

int entry_height(const Surface& s, const MenuItem& item, int width) {
    return 1 + std::clamp(static_cast<int>(s.wrap(item.detail, width - 2, {}).size()), 1, 3);
}

Line picture_line(const Surface& s, const MenuItem& item, int cells) {
    return item.picture == MenuPicture::fruit ? fruit_swatch(s, item.style.fruit)
                                              : style_swatch(s, item.style, cells);
}

std::vector<Line> hint_lines(const Surface& s, std::span<const Hint> hints) {
    std::vector<Line> lines;
    for (const Hint& hint : hints) {
        if (hint.keys.empty()) continue;
        const Action action = hint.keys.front().action;
        if (action == Action::mute || action == Action::fullscreen) continue;

        const bool letters = std::ranges::all_of(
            hint.keys, [&](const KeyCap& key) { return s.text(key.text).size() == 1; });
        std::string keys;
        for (const KeyCap& key : hint.keys) keys += (keys.empty() || letters ? "" : " ") + key.text;
        keys = s.abilities.colors == 256 ? fmt::format(" {} ", keys) : fmt::format("[{}]", keys);

        const std::optional<SnakeId> snake = hint.snake;
        Line line = s.text(keys, {s.palette.text, s.palette.surface, true});
        if (snake) line = swatch(s, *snake) + line;
        if (!hint.label.empty()) line = line + s.text(' ' + hint.label, {s.palette.muted});
        lines.push_back(std::move(line));
    }
    return lines;
}

void draw_footer(Surface& s, const Page& page, Area area) {
    const Palette& c = s.palette;
    if (!page.notice.empty()) {
        const std::vector<Line> lines = s.wrap(page.notice, area.w - 2, {});
        const Area banner = area.cut_bottom(std::min(static_cast<int>(lines.size()), 5));
        s.fill(banner, {c.accent, c.on_accent, false, true});
        return s.write(banner, lines, Align::centre);
    }

    // Hints move closer together to fit on a row. If they still do not, the first ones are dropped.
    std::vector<Line> hints = hint_lines(s, page.hints);
    while (hints.size() > 1 && flow(hints, area.w, 1).size() > 1) hints.erase(hints.begin());
    int gap = 3;
    while (flow(hints, area.w, gap).size() > 1) --gap;
    const Area row = area.cut_bottom(1);
    s.fill(row, {c.text, c.background});
    s.write(row, flow(hints, area.w, gap), Align::centre);
}

Line icon_line(const Surface& s, Icon icon) {
    const Palette& c = s.palette;
    const bool unicode = s.abilities.unicode;
    switch (icon) {
            // clang-format off
        case Icon::length: return swatch(s, first_snake);
        case Icon::food: return fruit_swatch(s, c.style.fruit);
        case Icon::extra: return s.text(unicode ? "★8" : "$8", {c.extra, c.lawn, true, true});
        case Icon::portal: return s.text("@A", {c.portals[0], c.lawn, true, true});
        case Icon::wall: return s.text(s.abilities.is_rich() ? "▂▂" : "▒▒", {c.hedge_side, c.hedge});
        case Icon::ghost: return s.text("▒▒", {c.ghost});
        case Icon::clock: return s.text(unicode ? "◔ " : "o ", {c.muted});
        case Icon::score: case Icon::best: break;
            // clang-format on
    }
    return s.text("★ ", {c.accent});
}

Line star_line(const Surface& s, int stars) {
    const std::string text = repeated("★ ", stars, "☆ ", 3);
    return s.text(text.substr(0, text.size() - 1),
                  {stars > 0 ? s.palette.accent : s.palette.muted});
}

std::vector<Line> twist_lines(const Surface& s, TwistSet twists, int width) {
    std::vector<Line> lines;
    std::size_t widest = 0;
    for (const TwistId twist : twists.members()) {
        Line icon = twist_icon(s, twist);
        for (const Line& words : s.wrap(twist_line(twist), width - 3, {s.palette.text})) {
            lines.push_back(std::exchange(icon, Line(2)) + Line(1) + words);
            widest = std::max(widest, lines.back().size());
        }
    }
    for (Line& line : lines) line.resize(widest);
    return lines;
}

Line medal_line(const Surface& s, Medal medal) {
    constexpr std::array texts{"   ", "(3)", "<2>", "*1*"};
    constexpr std::array<Color, 4> metals{default_color, 173, 252, 220};
    const auto index = static_cast<std::size_t>(medal);
    if (s.abilities.colors < 256)
        return s.text(texts.at(index), {s.palette.text, same_color, true});
    return s.text(texts.at(index), {16, metals.at(index), true});
}

void draw_item(Surface& s, const Page& page, int index, Area area) {
    const Palette& c = s.palette;
    const MenuItem& item = page.items[static_cast<std::size_t>(index)];
    s.place_item(index, area);
    const bool selected = index == page.selected;
    const bool flat = item.greyed || item.kind == MenuItem::Kind::row ||
                      (item.kind == MenuItem::Kind::level && !item.on);
    s.fill(area, selected && !item.greyed ? Ink{c.accent, c.on_accent, false, true}
                                          : Ink{c.text, flat ? c.card : c.surface});
    if (selected) s.put({area.x, area.y}, {U'▸', {}});

    if (item.kind == MenuItem::Kind::level) return draw_level(s, item, area);
    if (item.kind == MenuItem::Kind::twist) return draw_twist(s, item, area);
    if (item.kind == MenuItem::Kind::day) return draw_day(s, item, area);
    if (item.kind == MenuItem::Kind::tabs) return draw_tabs(s, item, area);
    if (item.kind == MenuItem::Kind::style) return draw_style(s, item, area);
    if (item.kind == MenuItem::Kind::tile || item.kind == MenuItem::Kind::entry)
        return draw_entry(s, item, area);
    if (item.kind == MenuItem::Kind::row) return draw_cells(s, item.cells, area, {c.text});

    Line label = s.text(item.label, {c.text, same_color, item.wide});
    if (item.snake) label = swatch(s, *item.snake) + Line(1) + label;
    Area inside = area.inset(1, 0);
    const int room = inside.w - (label.empty() ? 0 : std::min(width_of(label), inside.w / 2) + 2);
    const Line value = value_line(s, item, room);
    if (label.empty()) return s.write(inside, value, Align::centre);
    if (value.empty() && (page.columns > 1 || item.wide || page.is<GameBody>())) {
        return s.write(inside, label, Align::centre);
    }
    inside.cut_left(1);
    s.write(inside.cut_right(std::min(width_of(value), room)), value);
    s.write(inside, label);
}

void draw_row(Surface& s, const Page& page, std::span<const int> items, Area area) {
    const int width = (area.w + 1) / static_cast<int>(items.size()) - 1;
    for (const int item : items) {
        draw_item(s, page, item, item == items.back() ? area : area.cut_left(width));
        area.cut_left(1);
    }
}

int measure_table(Surface& s, const Page& page) {
    const std::vector<std::string>& headings = std::get<TableBody>(page.body).headings;
    s.column_widths.clear();
    int total = 3;  // The margins, and room for a rank of two digits.
    for (std::size_t column = 0; column < headings.size(); ++column) {
        int width = width_of(s.text(headings[column]));
        for (const MenuItem& item : page.items)
            width = std::max(width, width_of(s.text(item.cells.at(column))));
        s.column_widths.push_back(width);
        total += width + 1;
    }
    return total;
}

/// Every column is as wide as its widest cell, but for the second, a name, which takes the rest.
void draw_cells(Surface& s, std::span<const std::string> cells, Area row, Ink ink) {
    const auto width_at = [&](std::size_t column) { return s.column_widths.at(column); };
    row = row.inset(1, 0);
    s.write(row.cut_left(std::max(2, width_at(0))), s.text(cells[0], ink), Align::right);
    row.cut_left(1);
    int for_name = row.w;
    for (std::size_t i = 2; i < cells.size(); ++i) for_name -= width_at(i) + 2;
    const int gap = for_name >= width_at(1) ? 2 : 1;
    for (std::size_t i = cells.size() - 1; i > 1; --i) {
        s.write(row.cut_right(width_at(i) + gap), s.text(cells[i], ink), Align::right);
    }
    s.write(row, s.text(cells[1], ink));
}

Area draw_card(Surface& s, Area area) {
    const Ink frame{s.palette.muted, s.palette.card};
    const auto [x, y, w, h] = area;
    s.fill(area, frame, U'─');
    s.fill(area.inset(0, 1), frame, U'│');
    s.fill(area.inset(1, 1), frame);
    s.put({x, y}, {U'╭', frame});
    s.put({x + w - 1, y}, {U'╮', frame});
    s.put({x, y + h - 1}, {U'╰', frame});
    s.put({x + w - 1, y + h - 1}, {U'╯', frame});
    return area.inset(2, 1);
}

}  // namespace serpiente::terminal
