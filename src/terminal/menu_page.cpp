#include "terminal/board.hpp"
#include "terminal/dots.hpp"
#include "terminal/layouts.hpp"
#include "terminal/parts.hpp"

namespace serpiente::terminal {
namespace {

// The S is a snake: `o` is its body, `e` its eye and `~` its tongue. The dot of the i is an apple.
constexpr std::array<std::string_view, 10> logo{
    "  oooooeo                      aa                          ",
    " ooooooooo~~                   aa                ##        ",
    " oo                                              ##        ",
    " ooooooo    ####  ## ## #####  ##  ####  #####  ####  #### ",
    "  ooooooo  ##  ## ####  ##  ## ## ##  ## ##  ##  ##  ##  ##",
    "       oo  ###### ##    ##  ## ## ###### ##  ##  ##  ######",
    "  ooooooo  ##     ##    ##  ## ## ##     ##  ##  ##  ##    ",
    "oooooooo    ####  ##    #####  ##  ####  ##  ##   ##  #### ",
    "                        ##                                 ",
    "                        ##                                 ",
};

void draw_logo(Surface& s, Area area) {
    const Point size{static_cast<int>(logo[0].size()), static_cast<int>(logo.size())};
    const Palette& c = s.palette;
    if (area.w < size.x || 2 * area.h < size.y || !s.abilities.unicode) {
        return s.write(area.centred(area.w, 1),
                       s.text("[][][]:>  S E R P I E N T E  ()", {c.accent, same_color, true}),
                       Align::centre);
    }
    draw_dots(s, {area.centred(size.x, 0).x, area.y}, size, [&](Point p) {
        const char dot = logo.at(static_cast<std::size_t>(p.y))[static_cast<std::size_t>(p.x)];
        if (dot == 'o') return c.accent;
        if (dot == '#') return c.text;
        return dot == 'a' || dot == '~' ? c.apple : same_color;
    });
}

/// The items in their rows, from row `skipped` on, scrolled to keep the selected one in view.
void draw_items(Surface& s, const Page& page, Area area, int skipped = 0, int height = 1) {
    auto rows = page.rows();
    rows.erase(rows.begin(), rows.begin() + skipped);
    const int count = static_cast<int>(rows.size());
    const bool airy = page.headings.empty() && count * (height + 1) - 1 <= area.h;
    const int visible = std::min(count, area.h / height);

    const auto holds_selection = [&](const auto& row) { return row.back() >= page.selected; };
    const auto selected = std::ranges::find_if(rows, holds_selection) - rows.begin();
    const int first = std::clamp(static_cast<int>(selected) - visible / 2, 0, count - visible);
    if (visible < count) {
        const Area track{area.x + area.w, area.y, 1, visible * height};
        const int length = std::max(1, track.h * visible / count);
        s.fill(track, {s.palette.surface}, U'│');
        s.fill({track.x, track.y + (track.h - length) * first / (count - visible), 1, length},
               {s.palette.muted}, U'┃');
    }
    for (int i = first; i < first + visible; ++i) {
        const auto& items = rows[static_cast<std::size_t>(i)];
        Area row = area.cut_top(height);
        area.cut_top(int{airy});
        const int width = (row.w + 1) / static_cast<int>(items.size()) - 1;
        for (const int item : items) {
            draw_item(s, page, item, item == items.back() ? row : row.cut_left(width));
            row.cut_left(1);
        }
    }
}

/// The scene, with the selected item's note under it. The words come first if room is short.
void draw_side(Surface& s, const Page& page, const Scene& scene, Area area) {
    const std::string& note =
        page.text.empty() ? page.items[static_cast<std::size_t>(page.selected)].note : page.text;
    std::vector<Line> lines = s.wrap(page.subtitle, area.w, {s.palette.text, same_color, true});
    for (Line& line : s.wrap(note, area.w, {s.palette.muted})) lines.push_back(std::move(line));

    Area room = area;
    room.cut_bottom(std::max(static_cast<int>(lines.size()), 3) + 1);
    if (room.h >= 4 && (page.sketch || scene.game != nullptr)) {
        area.cut_top(1 + (page.sketch ? draw_preview(s, room, page.sketch->plan, {})
                                      : draw_preview(s, room, scene.game->maze(), scene)));
    }
    s.write(area, lines, Align::centre);
}

/// Draws the side of a page, beside a list of `width` or else under it. Returns the list's area.
Area share_with_side(Surface& s, const Page& page, const Scene& scene, Area area, int width) {
    if (area.w < width + 24) {
        draw_side(s, page, scene, area.cut_bottom(3));
        return area;
    }
    const Area list = area.cut_left(width);
    area.cut_left(2);
    draw_side(s, page, scene, area);
    return list;
}

void draw_form(Surface& s, const Page& page, const Scene& scene, Area area) {
    if (page.items.empty()) {
        return s.write(area.centred(area.w, 3), s.wrap(page.text, area.w, {s.palette.muted}),
                       Align::centre);
    }
    if (page.headings.empty()) {
        return draw_items(s, page, share_with_side(s, page, scene, area, area.w * 47 / 100));
    }
    Area list = share_with_side(s, page, scene, area, std::max(50, area.w * 6 / 10));
    draw_item(s, page, 0, list.cut_top(1));
    list.cut_top(1);
    draw_cells(s, page, page.headings, list.cut_top(1), {s.palette.muted});
    draw_items(s, page, list, 1);
}

void draw_chart(Surface& s, const Page& page, Area area) {
    area = draw_card(s, area);
    if (page.chart.empty()) {
        return s.write(area.centred(area.w, 2), s.wrap(page.text, area.w, {s.palette.muted}),
                       Align::centre);
    }
    s.write(area.cut_top(1), s.text(page.text, {s.palette.text}));
    area.cut_top(1);  // For the figure over the highest bar.

    constexpr std::u32string_view eighths = U" ▁▂▃▄▅▆▇";
    const auto top = std::ranges::max_element(page.chart);
    const int pitch = std::clamp(area.w / static_cast<int>(page.chart.size()), 1, 6);
    for (auto score = page.chart.begin(); score != page.chart.end(); ++score) {
        Area bar = area.cut_left(pitch).cut_left(std::max(1, pitch - 1));
        const Color color = score == top ? s.palette.accent : s.palette.muted;
        auto left = std::max<std::int64_t>(1, *score * 8 * bar.h / std::max<std::int64_t>(*top, 1));
        for (; left >= 8; left -= 8)
            s.fill(bar.cut_bottom(1), {color, s.palette.card, false, true});
        if (left > 0) s.fill(bar.cut_bottom(1), {color}, eighths[static_cast<std::size_t>(left)]);
        const Line figure = s.text(std::to_string(*score), {s.palette.text});
        if (score == top || std::ssize(std::to_string(*top)) < pitch) {
            s.write(Area{bar.x, bar.y + bar.h - 1, bar.w, 1}.centred(width_of(figure), 1), figure);
        }
    }
}

void draw_sheet(Surface& s, const Page& page, Area area) {
    const Palette& c = s.palette;
    const bool figures = page.columns > 1;
    const int columns = figures ? page.columns : 2;
    const int rows = (static_cast<int>(page.facts.size()) + columns - 1) / columns;
    const std::vector<Line> legend = flow(hint_lines(s, page.legend), area.w, 3);
    s.write(area.cut_bottom(static_cast<int>(legend.size())), legend, Align::centre);

    const int width = area.w / columns;
    const int height = figures ? 4 : std::min(6, area.h / rows);
    for (int i = 0; const Fact& fact : page.facts) {
        Area place{area.x + i % columns * width, area.y + i / columns * height, width, height};
        ++i;
        if (figures) place = draw_card(s, place);
        s.write(place.cut_top(1), icon_line(s, fact.icon, fact.snake) +
                                      s.text(' ' + fact.heading, {c.text, same_color, true}));
        if (!figures) place.cut_left(3);
        s.write(place, s.wrap(fact.text, place.w - int{!figures}, {c.muted}));
    }
    area.cut_top(rows * height);
    if (figures) draw_chart(s, page, area.cut_left(columns * width));
}

}  // namespace

void draw_menu_page(Surface& s, const Page& page, const Scene& scene) {
    using enum Page::Layout;
    const Area all = s.bounds();
    const bool is_title = page.layout == title;
    Area area =
        all.centred(std::min(all.w - 2, is_title ? 78 : 110), std::min(all.h, is_title ? 26 : 32));
    const Area footer{0, 0, all.w, area.y + area.h};
    area.cut_bottom(2);
    area.cut_top(area.h > 20 ? 1 : 0);

    if (is_title) {
        draw_logo(s, area.cut_top(area.h > 20 ? 6 : 2));
        ++area.h;  // The row above the hints, for a long note.
        draw_items(s, page, share_with_side(s, page, scene, area, 43));
        return draw_footer(s, page, footer);
    }

    Area heading = area.cut_top(2);
    s.write(heading, s.text(page.title, {s.palette.accent, same_color, true}));
    if (page.layout == form) draw_form(s, page, scene, area);
    if (page.layout == sheet) draw_sheet(s, page, area);
    if (page.layout == map) {
        const Area levels = share_with_side(s, page, scene, area, area.w < 90 ? 39 : 47);
        const Fact& total = page.facts.front();
        s.write(heading.cut_left(levels.w),
                icon_line(s, total.icon) + s.text(total.heading, {s.palette.text}), Align::right);
        draw_items(s, page, levels, 0, 2);
    }
    draw_footer(s, page, footer);
}

}  // namespace serpiente::terminal
