// The pages that have a list of items beside a scene: forms, tables, the campaign, the twists
// and the styles.

#include <ranges>

#include "draw/pages/link_panel.hpp"
#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

constexpr float gap = button_gap;
constexpr float finger_row = 44;

/// Takes `pitch` pixels off the top of `area`, for a row of items and the gap under it.
void add_row(LayoutBuilder& ui, std::span<const int> items, Rect& area, int pitch) {
    const int count = static_cast<int>(items.size());
    const Rect row = area.cut_top(pitch).cut_top(pitch - ui.px(gap));
    for (int index = items.front(); const Rect place : divide(row, count, count, ui.px(gap)))
        add_item(ui, index++, place);
}

/// Scrolls a list of which `visible` rows can be seen, if need be. A row beyond the selected one
/// stays in view, to show that there is more, but nothing moves under a pointer or after a drag.
void scroll_to_selection(LayoutBuilder& ui, const ItemRows& rows, int visible) {
    LayoutMemory& memory = ui.layout.memory;
    const auto is_above = [&](const auto& row) { return row.back() < ui.page.selected; };
    const int pitch = memory.row_pitch;
    const int top = static_cast<int>(std::ranges::count_if(rows, is_above)) * pitch;
    const bool in_view = top + pitch > memory.scroll && top < memory.scroll + visible * pitch;
    if (memory.pointed_at && in_view) return;
    if (!memory.dragged)
        memory.scroll = std::min(std::max(memory.scroll, top + (2 - visible) * pitch), top - pitch);
    memory.scroll = std::clamp(memory.scroll, 0, ui.layout.most_scroll);
}

void add_scroll_bar(LayoutBuilder& ui, Rect track) {
    const int seen = ui.layout.list.h;
    const int hidden = std::max(ui.layout.most_scroll, ui.layout.memory.scroll);
    const float part = real(seen) / real(seen + hidden);
    const int length = std::max(ui.px(24), rounded(part * real(track.h)));
    const float down = real(ui.layout.memory.scroll) / real(hidden);
    ui.box(track, 3, ui.palette.shade);
    ui.box({track.x, track.y + rounded(down * real(track.h - length)), track.w, length}, 3,
           ui.palette.muted);
}

}  // namespace

void add_list(LayoutBuilder& ui, const ItemRows& rows, Rect area, float least, float most) {
    const int count = std::max(1, static_cast<int>(rows.size()));
    const int room = area.h + ui.px(gap / 2);
    int& pitch = ui.layout.memory.row_pitch;
    if (!ui.layout.memory.pointed_at || pitch == 0) {
        const int fitting = std::clamp(room / ui.px(least + gap), 1, count);
        pitch = std::max(1, std::min(room / fitting, ui.px(most + gap)));
    }
    const int visible = std::clamp(room / pitch, 1, count);
    ui.layout.most_scroll = (count - visible) * pitch;
    scroll_to_selection(ui, rows, visible);

    const int scroll = ui.layout.memory.scroll;
    Rect seen = area.grown(ui.px(12), 0);
    seen.y -= ui.px(gap / 2);
    seen.h = visible * pitch;
    if (ui.layout.most_scroll > 0 || scroll > 0) {
        ui.layout.list = seen;
        add_scroll_bar(ui, {area.right() + ui.px(5), area.y, ui.px(6), seen.h - ui.px(gap)});
    }
    Rect unscrolled = area;
    area.y -= scroll % pitch;
    const int shown = visible + int{scroll % pitch > 0};
    ui.clipped(scroll % pitch > 0 ? seen : seen.grown(0, ui.px(gap)), [&] {
        for (const auto& row : rows | std::views::drop(scroll / pitch) | std::views::take(shown))
            add_row(ui, row, area, pitch);
    });
    for (const auto& row : rows) {
        const int across = static_cast<int>(row.size());
        for (int i = row.front();
             const Rect place : divide(unscrolled.cut_top(pitch), across, across))
            ui.place_item(i++, place);
    }
}

namespace {

std::string selected_note(const Page& page) {
    const MenuItem* item = page.selected_item();
    return item != nullptr ? item->note : "";
}

/// The selected item's note and then, on a bright patch, any problem. If there is no scene, or no
/// room for both, the problem stands alone.
void add_note(LayoutBuilder& ui, const std::string& problem, Rect area, float size, Align align) {
    const std::string note = selected_note(ui.page);
    if (problem.empty()) return ui.paragraph(note, area, size, ui.palette.muted, align);

    const Point margin{ui.px(10), ui.px(5)};
    const int height = ui.paragraph_size(problem, area.w - 2 * margin.x, size).y + 2 * margin.y;
    const int above = ui.paragraph_size(note, area.w, size).y + margin.y;
    if (ui.scene.game != nullptr && above + height <= area.h)
        ui.paragraph(note, area.cut_top(above), size, ui.palette.muted, align);
    const Rect patch = area.cut_top(std::min(height, area.h));
    ui.box(patch, 10, ui.palette.text);
    ui.paragraph(problem, patch.grown(-margin.x, -margin.y), size, ui.palette.background,
                 Align::centre);
}

/// The scene or a form's sketch, with a caption and the selected item's note under it. Where there
/// is little height, they are beside it.
void add_preview(LayoutBuilder& ui, const FormBody& form, Rect area) {
    const int caption = form.caption.empty() ? 0 : ui.px(ui.by_shape(40.F, 30.F, 30.F));
    const int words = ui.px(ui.by_shape(104.F, 66.F, 84.F)) + caption * 3 / 2;
    const bool beside = area.h < words + ui.px(120);
    Align align = Align::centre;
    if (form.sketch || ui.scene.game != nullptr) {
        const TileGrid& tiles = form.sketch ? form.sketch->tiles : ui.scene.game->maze();
        Rect room = area;
        if (beside) {
            room = area.cut_left(area.w * 2 / 5);
            area.cut_left(ui.px(14));
            align = Align::left;
        } else {
            room.h = std::min(area.h - words, tiles.height() * ui.cell_for(tiles.size(), area));
        }
        const Rect place = form.sketch ? ui.sketch(form.sketch, room) : ui.board(tiles, room);
        if (!beside) area.cut_top(place.bottom() - area.y + ui.px(ui.by_shape(14.F, 8.F, 8.F)));
    }

    const float size = ui.by_shape(18.F, 15.F, 15.F);
    const int needed = caption + ui.paragraph_size(selected_note(ui.page), area.w, size).y;
    if (beside && form.problem.empty()) area = area.centred(area.w, std::min(area.h, needed));
    ui.text(form.caption, area.cut_top(caption), ui.by_shape(26.F, 20.F, 20.F), ui.palette.accent,
            align);
    add_note(ui, form.problem, area, size, align);
}

/// A form's link, with a caption and the selected item's note under it. The note always has the
/// same room, so that the code stands still for a camera.
void add_invitation(LayoutBuilder& ui, const FormBody& form, Rect area) {
    const int space = ui.px(ui.by_shape(10.F, 4.F, 2.F));
    const int caption = form.caption.empty() ? 0 : ui.px(ui.by_shape(34.F, 26.F, 24.F));
    const int note = ui.px(ui.by_shape(76.F, 52.F, 52.F));
    add_link(ui, form.link, area, space + caption + note);
    area.cut_top(space);
    ui.text(form.caption, area.cut_top(caption), ui.by_shape(21.F, 17.F, 16.F), ui.palette.accent,
            Align::centre);
    if (!form.problem.empty()) area.cut_top(space);
    add_note(ui, form.problem, area, ui.by_shape(18.F, 15.F, 15.F), Align::centre);
}

/// Adds the preview, and returns the room left for a list of this size. The preview goes at the
/// right, or on an upright phone at the top, where it has at least `least` and what can be spared.
Rect share_with_preview(LayoutBuilder& ui, const FormBody& form, Rect area, Point list,
                        float least) {
    const bool has_link = !form.link.empty();
    const auto add_side = has_link ? add_invitation : add_preview;
    if (ui.shape == Shape::tall) {
        const bool pictured = has_link || form.sketch || ui.scene.game != nullptr;
        int& height = ui.layout.memory.preview_height;
        if (!ui.layout.memory.pointed_at || height == 0)
            height = pictured ? std::clamp(area.h - list.y, ui.px(least), ui.px(440)) : ui.px(64);
        add_side(ui, form, area.cut_top(height).cut_top(height - ui.px(12)));
        return area;
    }
    const Rect room = area.cut_left(list.x);
    area.cut_left(ui.px(ui.shape == Shape::wide ? 30.F : 24.F));
    add_side(ui, form, area);
    return room;
}

float least_row(const LayoutBuilder& ui) { return ui.shape == Shape::wide ? 35 : finger_row - 4; }

}  // namespace

void add_form(LayoutBuilder& ui, const FormBody& form, Rect area) {
    const ItemRows rows = ui.page.rows();
    const int height = static_cast<int>(rows.size()) * ui.px(finger_row + gap);
    area = share_with_preview(ui, form, area, {ui.px(430), height}, form.link.empty() ? 136 : 340);
    add_list(ui, rows, area, rows.size() > 12 ? finger_row : least_row(ui), 54);
}

void add_table(LayoutBuilder& ui, const TableBody& table, Rect area) {
    const ItemRows rows = ui.page.rows();
    const int height = static_cast<int>(rows.size() + 1) * ui.px(finger_row + gap);
    area = share_with_preview(ui, {.caption = table.caption}, area,
                              {ui.px(ui.by_shape(580.F, 0.F, 480.F)), height}, 136);
    add_cells(ui, table.headings, area.cut_top(ui.px(30)), ui.by_shape(14.F, 12.F, 13.F),
              ui.palette.muted);
    add_list(ui, rows, area, least_row(ui), least_row(ui) + 4);
}

void add_campaign(LayoutBuilder& ui, const CampaignBody& campaign, Rect area) {
    const Point list{ui.px(ui.by_shape(590.F, 0.F, 500.F)), ui.px(finger_row + 3 * 104)};
    area = share_with_preview(ui, {.caption = campaign.caption}, area, list, 156);
    const ItemRows rows = ui.page.rows();
    add_row(ui, rows.front(), area, ui.px(finger_row + gap));
    add_list(ui, {rows.begin() + 1, rows.end()}, area, 68, 170);
}

void add_twists(LayoutBuilder& ui, const TwistsBody& twists, Rect area) {
    const ItemRows rows = ui.page.rows();
    const Point list{ui.px(ui.by_shape(540.F, 0.F, 470.F)),
                     static_cast<int>(rows.size()) * ui.px(finger_row + gap)};
    area = share_with_preview(ui, {.caption = twists.caption, .problem = twists.problem}, area,
                              list, 156);
    add_list(ui, rows, area, finger_row - gap, 68);
}

void add_styles(LayoutBuilder& ui, const StylesBody& styles, Rect area) {
    const ItemRows rows = ui.page.rows();
    const int count = static_cast<int>(rows.size());
    const int heading = ui.px(ui.by_shape(38.F, 24.F, 18.F));
    const auto has_heading = [](const MenuItem& item) { return !item.heading.empty(); };
    const int headings =
        heading * static_cast<int>(std::ranges::count_if(ui.page.items, has_heading));
    const Point list{ui.px(ui.by_shape(520.F, 0.F, 470.F)), headings + count * ui.px(54)};
    area = share_with_preview(ui, {.caption = styles.caption}, area, list, 150);

    const int columns = ui.page.columns;
    const int pitch = std::min((area.h - headings + ui.px(gap / 2)) / count, ui.px(76));
    for (const auto& row : rows) {
        const MenuItem& first = ui.page.items[static_cast<std::size_t>(row.front())];
        if (has_heading(first)) {
            ui.text(first.heading, area.cut_top(heading).moved({ui.px(4), -ui.px(2)}),
                    ui.by_shape(19.F, 15.F, 13.F), ui.palette.muted);
        }
        const auto places =
            divide(area.cut_top(pitch).cut_top(pitch - ui.px(gap)), columns, columns, ui.px(gap));
        for (std::size_t i = 0; i < row.size(); ++i) add_item(ui, row[i], places[i]);
    }
}

}  // namespace serpiente
