// The pages that have a list of items beside a scene: the title, forms and the map.

#include <ranges>

#include "draw/pages/layouts.hpp"
#include "draw/pages/logo.hpp"

namespace serpiente {
namespace {

using Rows = std::vector<std::vector<int>>;

constexpr float gap = 8;
constexpr float finger_row = 44;

void compose_row(Composer& c, const Page& page, std::span<const int> items, Rect area) {
    const int count = static_cast<int>(items.size());
    auto item = items.begin();
    for (const Rect place : divide(area, count, count, c.px(gap)))
        compose_item(c, page, *item++, place);
}

/// Rows from the top of `area`, scrolled so that the selected one is in view. They are made as
/// low as `least` if that saves scrolling.
void compose_list(Composer& c, const Page& page, const Rows& rows, Rect area, float least,
                  float most) {
    const int count = std::max(1, static_cast<int>(rows.size()));
    const int room = area.h + c.px(gap / 2);
    const int visible = std::clamp(room / c.px(least + gap), 1, count);
    const int pitch = std::min(room / visible, c.px(most + gap));

    // A row beyond the selected one stays in view, to show that there is more.
    const auto holds_selection = [&](const auto& row) { return row.back() >= page.selected; };
    const int selected =
        static_cast<int>(std::ranges::find_if(rows, holds_selection) - rows.begin());
    int& first = c.result.first_row;
    first = std::max(
        0, std::min({std::max(first, selected + 2 - visible), selected - 1, count - visible}));

    c.result.scrolls = visible < count;
    if (c.result.scrolls) {
        const Rect track{area.right() + c.px(5), area.y, c.px(6), visible * pitch - c.px(gap)};
        const int length = std::max(c.px(24), track.h * visible / count);
        c.box(track, 3, c.palette.shade);
        c.box({track.x, track.y + (track.h - length) * first / (count - visible), track.w, length},
              3, c.palette.muted);
    }
    for (const auto& row : rows | std::views::drop(first) | std::views::take(visible))
        compose_row(c, page, row, area.cut_top(pitch).cut_top(pitch - c.px(gap)));
}

const std::string& note_of(const Page& page) {
    return page.text.empty() ? page.items[static_cast<std::size_t>(page.selected)].note : page.text;
}

/// The scene, with the selected item's note under it or, where there is little height, beside it.
void compose_preview(Composer& c, const Page& page, const Scene& scene, Rect area) {
    const int caption = page.subtitle.empty() ? 0 : c.px(c.by_shape(40.F, 30.F, 30.F));
    const int words = c.px(c.by_shape(104.F, 66.F, 84.F)) + caption * 3 / 2;
    const bool beside = area.h < words + c.px(120);
    Align align = Align::centre;
    if (page.sketch || scene.game != nullptr) {
        const Plan& plan = page.sketch ? page.sketch->plan : scene.game->maze();
        Rect room = area;
        if (beside) {
            room = area.cut_left(area.w * 2 / 5);
            area.cut_left(c.px(14));
            align = Align::left;
        } else {
            room.h = std::min(area.h - words, plan.height() * c.cell_for(plan.size(), area));
        }
        const Rect place = page.sketch ? c.sketch(page.sketch, room) : c.board(plan, room);
        if (!beside) area.cut_top(place.bottom() - area.y + c.px(c.by_shape(14.F, 8.F, 8.F)));
    }

    const float size = c.by_shape(18.F, 15.F, 15.F);
    const int needed = caption + c.paragraph_height(note_of(page), area.w, size);
    if (beside) area = area.centred(area.w, std::min(area.h, needed));
    c.text(page.subtitle, area.cut_top(caption), c.by_shape(26.F, 20.F, 20.F), c.palette.accent,
           align);
    c.paragraph(note_of(page), area, size, c.palette.muted, align);
}

/// Takes the preview's part off `area`: at the right, or on an upright phone at the top, where it
/// has what a list that is `list.y` high can spare.
Rect cut_preview(const Composer& c, Rect& area, Point list, float least_height) {
    if (c.shape == Shape::tall) {
        const int height = std::clamp(area.h - list.y, c.px(least_height), c.px(350));
        return area.cut_top(height).cut_top(height - c.px(12));
    }
    Rect preview = area.cut_right(area.w - list.x);
    preview.cut_left(c.px(c.by_shape(30.F, 0.F, 24.F)));
    return preview;
}

void compose_logo(Composer& c, Rect area) {
    c.custom(area.grown(c.px(20)),
             [area, palette = c.palette](Canvas canvas) { paint_logo(canvas, area, palette); });
}

/// On a phone on its side, the wide items share a row and the others go three to a row.
Rows flattened(const Page& page) {
    Rows rows;
    for (int i = 0; const Item& item : page.items) {
        const bool joins = i > 0 && rows.back().size() < 3 &&
                           page.items[static_cast<std::size_t>(i - 1)].wide == item.wide;
        if (!joins) rows.emplace_back();
        rows.back().push_back(i++);
    }
    return rows;
}

}  // namespace

void compose_title(Composer& c, const Page& page, const Scene& scene, Rect area) {
    const Rows rows = c.shape == Shape::low ? flattened(page) : page.rows();
    // A row of wide items is higher than the rest. Heights are counted in sixths of a usual row.
    const auto sixths = [&](const std::vector<int>& row) {
        return page.items[static_cast<std::size_t>(row.front())].wide ? 7 : 6;
    };
    int total = 0;
    for (const auto& row : rows) total += sixths(row);
    int height = std::min(total * c.px(58) / 6, c.px(c.by_shape(416.F, 440.F, 318.F)));

    Rect menu;
    Rect logo;
    Rect note;
    if (c.shape == Shape::wide) {
        Rect left = area.cut_left(c.px(400));
        area.cut_left(c.px(40));
        left = left.centred(left.w, std::min(left.h, height + c.px(190)));
        note = left.cut_bottom(c.px(32));
        menu = left.cut_bottom(height);
        left.cut_bottom(c.px(18));
        logo = left.cut_bottom(left.h - c.px(12));
    } else if (c.shape == Shape::tall) {
        menu = area.cut_bottom(height).moved({0, c.px(6)});
        note = area.cut_bottom(c.px(28));
        logo = area.cut_top(c.px(104));
        area = area.grown(0, -c.px(8));
    } else {
        menu = area.cut_right(c.px(460)).cut_bottom(height).moved({0, c.px(4)});
        area.cut_right(c.px(20));
        logo = area.cut_top(c.px(96));
        note = area.cut_bottom(c.px(40));
        area.cut_top(c.px(12));
    }

    compose_logo(c, logo);
    c.text(note_of(page), note, 16, c.palette.muted, Align::centre);
    for (const auto& row : rows) {
        const int pitch = height * sixths(row) / total;
        compose_row(c, page, row, menu.cut_top(pitch).cut_top(pitch - c.px(gap)));
    }
    if (area.h >= c.px(110)) c.board(scene.game->maze(), area);
}

void compose_form(Composer& c, const Page& page, const Scene& scene, Rect area) {
    if (page.items.empty()) {
        Rect middle = area.centred(area.w, c.px(200));
        c.icon(Icon::best, middle.cut_top(c.px(96)).centred(c.px(96), c.px(96)));
        return c.text(page.text, middle, 22, c.palette.muted, Align::centre);
    }

    Rows rows = page.rows();
    const bool table = !page.headings.empty();
    const bool pictured = page.sketch || scene.game != nullptr;
    const int width = table ? c.px(c.by_shape(580.F, 0.F, 480.F)) : c.px(430);
    const int height = static_cast<int>(rows.size() + (table ? 1 : 0)) * c.px(finger_row + gap);
    compose_preview(c, page, scene,
                    cut_preview(c, area, {width, pictured ? height : area.h}, pictured ? 136 : 64));
    if (table) {
        compose_item(c, page, 0, area.cut_top(c.px(finger_row)));
        area.cut_top(c.px(6));
        compose_cells(c, page.headings, area.cut_top(c.px(30)), c.by_shape(14.F, 12.F, 13.F),
                      c.palette.muted);
        rows.erase(rows.begin());
    }
    const float least = c.by_shape(35.F, finger_row - 4, finger_row - 4);
    const bool long_list = rows.size() > 12;
    compose_list(c, page, rows, area, long_list && !table ? finger_row : least,
                 table ? least + 4 : 54);
}

void compose_map(Composer& c, const Page& page, const Scene& scene, Rect area) {
    const Point list{c.px(c.by_shape(590.F, 0.F, 500.F)), c.px(6 * 92)};
    compose_preview(c, page, scene, cut_preview(c, area, list, 156));
    compose_list(c, page, page.rows(), area, 68, 88);
}

}  // namespace serpiente
