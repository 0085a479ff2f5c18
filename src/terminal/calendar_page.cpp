#include <fmt/format.h>

#include "app/text/twist_phrases.hpp"
#include "terminal/board.hpp"
#include "terminal/layouts.hpp"
#include "terminal/parts.hpp"

namespace serpiente::terminal {
namespace {

constexpr int day_columns = 5;
constexpr int day_rows = 2;

void draw_days(Surface& s, const Page& page, const CalendarBody& calendar, Area area) {
    const Palette& c = s.palette;
    draw_item(s, page, 0, area.cut_top(1));
    s.write(area.cut_top(1), s.text(calendar.streaks, {c.text}), Align::centre);
    const bool roomy = area.h > (day_rows + 1) * CalendarBody::most_weeks - 1;
    area.cut_top(int{area.h > day_rows * CalendarBody::most_weeks + 1});
    for (Area row = area.cut_top(1); const std::string& title : calendar.weekdays)
        s.write(row.cut_left(day_columns + 1).cut_left(day_columns), s.text(title, {c.muted}),
                Align::centre);

    for (int day = 1; day <= calendar.days; ++day) {
        const Point place = calendar.place_of(day);
        const Area tile{area.x + place.x * (day_columns + 1),
                        area.y + place.y * (day_rows + int{roomy}), day_columns, day_rows};
        if (day >= std::ssize(page.items)) {
            s.write(tile, s.text(std::to_string(day), {c.muted}), Align::centre);
            continue;
        }
        draw_item(s, page, day, tile);
        if (day == calendar.today)
            s.write({tile.x + 1, tile.y, day_columns - 1, 1},
                    s.text(fmt::format("[{}]", day), {c.accent, same_color, true}));
    }
}

void draw_day_card(Surface& s, const CalendarBody& calendar, const Scene& scene, Area area) {
    const Palette& c = s.palette;
    std::vector<Line> twists;
    for (const TwistId twist : calendar.twists.members())
        twists.push_back(twist_icon(s, twist) + s.text(' ' + twist_title(twist), {c.text}));
    std::vector<Line> targets;
    targets.reserve(calendar.targets.size());
    for (const MedalTarget& target : calendar.targets)
        targets.push_back(medal_line(s, target.medal) + s.text(' ' + target.text, {c.text}));

    std::vector<Line> lines = s.wrap(calendar.caption, area.w, {c.text, same_color, true});
    for (const auto& more : {flow(twists, area.w, 2), flow(targets, area.w, 1),
                             s.wrap(calendar.note, area.w, {c.muted})})
        lines.insert(lines.end(), more.begin(), more.end());

    Area room = area;
    room.cut_bottom(static_cast<int>(lines.size()) + 1);
    if (room.h >= 4) area.cut_top(1 + draw_preview(s, room, scene.game->maze(), scene));
    s.write(area, lines, Align::centre);
}

}  // namespace

void draw_calendar(Surface& surface, const Page& page, const Scene& scene, Area area) {
    const auto& calendar = std::get<CalendarBody>(page.body);
    draw_days(surface, page, calendar, area.cut_left(7 * (day_columns + 1) - 1));
    area.cut_left(2);
    draw_day_card(surface, calendar, scene, area);
}

}  // namespace serpiente::terminal
