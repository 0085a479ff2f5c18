// The page of the daily challenge: a month of days, and the card of one of them.

#include "app/text/twist_phrases.hpp"
#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

/// The item that chooses the month, and the streaks, from the top of `area`.
void add_month_and_streaks(LayoutBuilder& ui, const CalendarBody& calendar, Rect& area) {
    add_item(ui, 0, area.cut_top(ui.px(ui.by_shape(48.F, 44.F, 40.F))));
    area.cut_top(ui.px(6));
    ui.text(calendar.streaks, area.cut_top(ui.px(ui.by_shape(38.F, 26.F, 24.F))),
            ui.by_shape(20.F, 17.F, 17.F), ui.palette.text, Align::centre);
}

/// There is always room for six weeks, so that nothing moves from one month to the next.
void add_days(LayoutBuilder& ui, const CalendarBody& calendar, Rect area) {
    const int gap = ui.px(ui.by_shape(8.F, 6.F, 6.F));
    const Rect headings = area.cut_top(ui.px(ui.by_shape(28.F, 22.F, 20.F)));
    for (auto title = calendar.weekdays.begin(); const Rect place : divide(headings, 7, 7, gap))
        ui.text(*title++, place, 14, ui.palette.muted, Align::centre);

    const std::vector<Rect> places = divide(area, 7 * CalendarBody::most_weeks, 7, gap);
    for (int day = 1; day <= calendar.days; ++day) {
        const Rect place = places.at(static_cast<std::size_t>(calendar.first_weekday + day - 1));
        if (day >= std::ssize(ui.page.items)) {
            ui.text(std::to_string(day), place, 16, ui.palette.muted.faded(0.5F), Align::centre);
            continue;
        }
        if (day == calendar.today) {
            Rect ring = place.grown(ui.px(ui.palette.outlined ? 2 : 3));
            if (!ui.palette.outlined) ring.h += ui.px(3);  // It goes round the shaded edge too.
            ui.box(ring, 16, ui.palette.text);
        }
        add_item(ui, day, place);
    }
}

/// Some texts side by side in the middle of `row`, each after what `add_picture` adds for it.
void add_captioned_pictures(LayoutBuilder& ui, const std::vector<std::string>& texts, Rect row,
                            auto add_picture) {
    const float size = ui.by_shape(18.F, 16.F, 16.F);
    const int side = row.h - ui.px(4);
    const int space = ui.px(12);
    const auto width_for = [&](const std::string& text) {
        return side + ui.px(7) + ui.width_of(text, size);
    };
    int total = -space;
    for (const std::string& text : texts) total += width_for(text) + space;
    row = row.centred(total, row.h);
    for (std::size_t i = 0; i < texts.size(); ++i) {
        Rect place = row.cut_left(width_for(texts[i]));
        row.cut_left(space);
        add_picture(i, place.cut_left(side).centred(side, side));
        place.cut_left(ui.px(5));
        ui.text(texts[i], place, size, ui.palette.text);
    }
}

/// The twists in one row, and the medals in another.
void add_twists_and_targets(LayoutBuilder& ui, const CalendarBody& calendar, Rect area) {
    std::vector<TwistId> twists;
    std::vector<std::string> titles;
    for (const TwistId twist : calendar.twists.members()) {
        twists.push_back(twist);
        titles.push_back(twist_title(twist));
    }
    add_captioned_pictures(ui, titles, area.cut_top(area.h / 2),
                           [&](std::size_t i, Rect place) { ui.twist_icon(twists[i], place); });

    std::vector<std::string> times;
    times.reserve(calendar.targets.size());
    for (const MedalTarget& target : calendar.targets) times.push_back(target.text);
    add_captioned_pictures(ui, times, area, [&](std::size_t i, Rect place) {
        add_medal(ui, calendar.targets[i].medal, place);
    });
}

/// The board is above the words or, on a phone on its side, beside the first of them.
void add_day_card(LayoutBuilder& ui, const CalendarBody& calendar, Rect area) {
    const Maze& maze = ui.scene.game->maze();
    const int rows = calendar.targets.empty() ? 0 : 2 * ui.px(ui.by_shape(42.F, 34.F, 34.F));
    const int caption = ui.px(ui.by_shape(44.F, 32.F, 30.F));
    const float size = ui.by_shape(18.F, 15.F, 15.F);
    if (ui.shape == Shape::low) {
        ui.text(calendar.caption, area.cut_top(caption), 20, ui.palette.accent, Align::centre);
        add_twists_and_targets(ui, calendar, area.cut_bottom(rows));
        area = area.grown(0, -ui.px(4));
        ui.board(maze, area.cut_left(area.w * 9 / 20));
        area.cut_left(ui.px(12));
        const int height = std::min(area.h, ui.paragraph_size(calendar.note, area.w, size).y);
        return ui.paragraph(calendar.note, area.centred(area.w, height), size, ui.palette.muted,
                            Align::left);
    }
    const int words = caption + rows + ui.px(ui.by_shape(84.F, 50.F, 0.F));
    ui.board(maze, area.cut_top(std::min(area.h - words, area.w * 4 / 5)));
    area.cut_top(ui.px(4));
    ui.text(calendar.caption, area.cut_top(caption), ui.by_shape(26.F, 20.F, 20.F),
            ui.palette.accent, Align::centre);
    add_twists_and_targets(ui, calendar, area.cut_top(rows));
    area.cut_top(ui.px(ui.by_shape(8.F, 2.F, 0.F)));
    ui.paragraph(calendar.note, area, size, ui.palette.muted, Align::centre);
}

}  // namespace

void add_calendar(LayoutBuilder& ui, const CalendarBody& calendar, Rect area) {
    Rect month = ui.shape == Shape::tall ? area.cut_bottom(std::min(ui.px(380), area.h * 7 / 10))
                                         : area.cut_left(ui.px(ui.by_shape(490.F, 0.F, 364.F)));
    ui.shape == Shape::tall ? area.cut_bottom(ui.px(6)) : area.cut_left(ui.px(24));
    add_month_and_streaks(ui, calendar, ui.shape == Shape::low ? area : month);
    add_days(ui, calendar, month);
    add_day_card(ui, calendar, area);
}

}  // namespace serpiente
