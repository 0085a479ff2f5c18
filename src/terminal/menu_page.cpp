#include "terminal/board.hpp"
#include "terminal/layouts.hpp"
#include "terminal/link_panel.hpp"
#include "terminal/parts.hpp"

namespace serpiente::terminal {
namespace {

/// The items in their rows, from row `skipped` on, scrolled to keep the selected one in view.
void draw_items(Surface& s, const Page& page, Area area, int skipped = 0, int height = 1) {
    auto rows = page.rows();
    rows.erase(rows.begin(), rows.begin() + skipped);
    const int count = static_cast<int>(rows.size());
    const bool spaced = !page.is<TableBody>() && count * (height + 1) - 1 <= area.h;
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
    const Area list = area;
    for (int i = first; i < first + visible; ++i) {
        const auto& items = rows[static_cast<std::size_t>(i)];
        draw_row(s, page, items, area.cut_top(height));
        area.cut_top(int{spaced});
    }
    // For the arrows, every row has the place that it would have if the list had not scrolled.
    for (int y = list.y; const auto& items : rows) {
        const int width = list.w / static_cast<int>(items.size());
        for (const int item : items)
            s.place_item(item, {list.x + (item - items.front()) * width, y, width, height});
        y += height;
    }
}

/// The scene, with the selected item's note and any problem under it. The words come first if room
/// is short.
void draw_side(Surface& s, const Page& page, const Scene& scene, Area area, const FormBody& side) {
    const MenuItem* item = page.selected_item();
    const bool has_note = item != nullptr && (side.problem.empty() || scene.game != nullptr);
    std::vector<Line> lines = s.wrap(side.caption, area.w, {s.palette.text, same_color, true});
    const auto note = s.wrap(has_note ? item->note : "", area.w, {s.palette.muted});
    const auto problem = s.wrap(side.problem, area.w, {s.palette.accent, same_color, true});
    if (problem.empty() || std::ssize(lines) + std::ssize(note) + std::ssize(problem) <= area.h)
        lines.insert(lines.end(), note.begin(), note.end());
    lines.insert(lines.end(), problem.begin(), problem.end());

    Area room = area;
    room.cut_bottom(std::max(static_cast<int>(lines.size()), 3) + 1);
    if (room.h >= 4 && (side.sketch || scene.game != nullptr)) {
        area.cut_top(1 + (side.sketch ? draw_preview(s, room, side.sketch->tiles, {})
                                      : draw_preview(s, room, scene.game->maze(), scene)));
    }
    s.write(area, lines, Align::centre);
}

/// A form's link, with its caption and any problem under it. The selected item's note has the rows
/// that are left, if they are enough.
void draw_invitation(Surface& s, const Page& page, Area area, const FormBody& form) {
    const auto caption = s.wrap(form.caption, area.w, {s.palette.text, same_color, true});
    const auto problem = s.wrap(form.problem, area.w, {s.palette.accent, same_color, true});
    draw_link(s, form.link, area, static_cast<int>(caption.size() + problem.size()));

    const MenuItem* item = page.selected_item();
    const auto note = s.wrap(item != nullptr ? item->note : "", area.w, {s.palette.muted});
    std::vector<Line> lines = caption;
    if (std::ssize(caption) + std::ssize(note) + std::ssize(problem) <= area.h)
        lines.insert(lines.end(), note.begin(), note.end());
    lines.insert(lines.end(), problem.begin(), problem.end());
    s.write(area, lines, Align::centre);
}

/// Draws the side of a page, beside a list of `width` or else under it. Returns the list's area.
Area share_with_side(Surface& s, const Page& page, const Scene& scene, Area area, int width,
                     const FormBody& side = {}) {
    const bool beside = area.w >= width + 24;
    const Area list = beside ? area.cut_left(width) : area.cut_top(std::max(area.h - 3, 0));
    if (beside) area.cut_left(2);
    if (side.link.empty()) {
        draw_side(s, page, scene, area, side);
        return list;
    }
    // A code needs every row, so it also takes the heading's two if the title leaves them free.
    if (beside && width_of(s.text(page.title)) <= width) {
        area.y -= 2;
        area.h += 2;
    }
    draw_invitation(s, page, area, side);
    return list;
}

/// Each group's heading, and then its rows.
void draw_style_items(Surface& s, const Page& page, Area area) {
    const auto rows = page.rows();
    const bool spaced = area.h >= 2 * std::ssize(rows) + 2;
    const int width = (area.w + 1) / page.columns;
    for (const auto& items : rows) {
        const std::string& heading = page.items[static_cast<std::size_t>(items.front())].heading;
        if (!heading.empty()) s.write(area.cut_top(1), s.text(heading, {s.palette.muted}));
        Area row = area.cut_top(spaced ? 2 : 1).cut_top(1);
        for (const int item : items)
            draw_item(s, page, item, row.cut_left(width).cut_left(width - 1));
    }
}

Line fact_heading(const Surface& s, const Fact& fact) {
    return (fact.snake ? swatch(s, *fact.snake) : icon_line(s, fact.icon)) +
           s.text(' ' + fact.heading, {s.palette.text, same_color, true});
}

void draw_help(Surface& s, const HelpBody& body, Area area) {
    const std::vector<Line> keys = flow(hint_lines(s, body.keys), area.w, 3);
    s.write(area.cut_bottom(static_cast<int>(keys.size())), keys, Align::centre);

    const int width = area.w / 2;
    const int height = std::min(6, area.h / (static_cast<int>(body.topics.size() + 1) / 2));
    for (int i = 0; const Fact& topic : body.topics) {
        Area place{area.x + i % 2 * width, area.y + i / 2 * height, width, height};
        s.write(place.cut_top(1), fact_heading(s, topic));
        place.cut_left(3);
        s.write(place, s.wrap(topic.text, place.w - 1, {s.palette.muted}));
        ++i;
    }
}

}  // namespace

void draw_menu_page(Surface& s, const Page& page, const Scene& scene) {
    const Area all = s.bounds();
    const bool is_title = page.is<TitleBody>();
    Area area =
        all.centred(std::min(all.w - 2, is_title ? 78 : 110), std::min(all.h, is_title ? 26 : 32));
    const Area footer{0, 0, all.w, area.y + area.h};
    area.cut_bottom(2);
    area.cut_top(area.h > 20 ? 1 : 0);

    Area heading = area.cut_top(is_title && area.h > 20 ? 6 : 2);
    if (!is_title) s.write(heading, s.text(page.title, {s.palette.accent, same_color, true}));
    const Overloaded draw_by_type{
        [&](const TitleBody&) {
            draw_logo(s, heading);
            ++area.h;  // The row above the hints, for a long note.
            draw_title_items(s, page, share_with_side(s, page, scene, area, 45));
        },
        [&](const FormBody& body) {
            draw_items(s, page, share_with_side(s, page, scene, area, area.w * 47 / 100, body));
        },
        [&](const TableBody& body) {
            const int width = std::max({50, area.w * 6 / 10, measure_table(s, page)});
            Area list = share_with_side(s, page, scene, area, width, {body.caption});
            draw_cells(s, body.headings, list.cut_top(1), {s.palette.muted});
            draw_items(s, page, list);
        },
        [&](const MessageBody& body) {
            const std::vector<Line> lines = s.wrap(body.text, area.w, {s.palette.muted});
            s.write(area.centred(area.w, 3), lines, Align::centre);
        },
        [&](const HelpBody& body) { draw_help(s, body, area); },
        [&](const RecordsBody& body) {
            Area list = area.cut_left(area.w * 55 / 100);
            area.cut_left(2);
            draw_item(s, page, 0, list.cut_top(1));
            list.cut_top(1);
            int height = 2;
            for (const MenuItem& item : page.items)
                height = std::max(height, entry_height(s, item, list.w));
            draw_items(s, page, list, 1, height);
            std::visit(Overloaded{[&](const FormBody& maze) { draw_side(s, page, {}, area, maze); },
                                  [&](const auto& panel) { draw_panel(s, panel, area); }},
                       body.panel);
        },
        [&](const StylesBody& body) {
            draw_style_items(s, page, share_with_side(s, page, scene, area, 53, {body.caption}));
        },
        [&](const CampaignBody& body) {
            const int width = area.w < 90 ? 39 : 47;
            Area levels = share_with_side(s, page, scene, area, width, {body.caption});
            s.write(heading.cut_left(levels.w),
                    icon_line(s, Icon::score) + s.text(body.stars, {s.palette.text}), Align::right);
            draw_item(s, page, 0, levels.cut_top(1));
            levels.cut_top(1);
            draw_items(s, page, levels, 1, 3);
        },
        [&](const TwistsBody& body) {
            draw_items(s, page,
                       share_with_side(s, page, scene, area, area.w < 90 ? 48 : 56,
                                       {body.caption, body.problem}));
        },
        [&](const CalendarBody&) { draw_calendar(s, page, scene, area); },
        // draw_page deals with these three in other ways.
        [](const EditorBody&) {}, [](const ReplayBody&) {}, [](const GameBody&) {}};
    std::visit(draw_by_type, page.body);
    draw_footer(s, page, footer);
}

}  // namespace serpiente::terminal
