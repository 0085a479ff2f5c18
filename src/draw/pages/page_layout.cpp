#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

/// In fewer pixels than this, across or down, the parts of a page would round to nothing. A smaller
/// window shows as much as it can of a page of this size.
constexpr int least_page_side = 200;

// In points. No desktop window may be made smaller.
constexpr float least_desktop_width = 600;
constexpr float least_desktop_height = 440;

Vec in_points(Viewport viewport) {
    return Vec{real(viewport.area.w), real(viewport.area.h)} * (1 / viewport.density);
}

void add_notice(LayoutBuilder& ui, const std::string& notice, Rect window) {
    constexpr float size = 16;
    const int room = std::min(window.w - ui.px(64), ui.px(860));
    const int width = std::min(ui.paragraph_size(notice, room, size).x + 2, room);
    const int height = std::min(ui.paragraph_size(notice, width, size).y, ui.px(140));

    // On an upright phone, all that is touched is low down.
    window.cut_top(ui.px(16));
    window.cut_bottom(ui.by_shape(height_of_hint_strip(ui) + ui.px(14), 0, ui.px(18)));
    const Rect row = ui.shape == Shape::tall ? window.cut_top(height) : window.cut_bottom(height);
    const Rect words = row.centred(width, height);
    const Rect box =
        (ui.shape == Shape::tall ? row.grown(-ui.px(26), 0) : words).grown(ui.px(20), ui.px(10));
    if (ui.page.for_finger) ui.layout.notice = box;
    ui.raised_box(box, 12, ui.palette.text);
    ui.paragraph(notice, words, size, ui.palette.card, Align::centre);
}

/// The page's title, and in the campaign the stars that have been won.
void add_heading(LayoutBuilder& ui, Rect area) {
    if (const auto* campaign = ui.page.as<CampaignBody>()) {
        if (ui.shape == Shape::wide) area.w = ui.px(590);
        Rect pill = area.cut_right(ui.width_of(campaign->stars, 20) + ui.px(60));
        pill = pill.centred(pill.w, ui.px(38));
        ui.box(pill, 19, ui.palette.card);
        pill.cut_left(ui.px(6));
        ui.icon(Icon::score, pill.cut_left(pill.h).grown(-ui.px(6)));
        ui.text(campaign->stars, pill, 20, ui.palette.text);
    }
    ui.text(ui.page.title, area, ui.by_shape(38.F, 30.F, 28.F), ui.palette.text);
}

/// Adds a menu's heading, and shrinks `area` to what is left for its body. Returns the hints' area.
Rect add_menu_frame(LayoutBuilder& ui, Rect& area) {
    const bool editor = ui.page.is<EditorBody>();
    const bool headed = !editor && !ui.page.is<TitleBody>();
    Rect hints;
    if (ui.shape == Shape::wide) {
        hints = area.cut_bottom(height_of_hint_strip(ui));
        area = editor ? area.grown(-ui.px(16), 0)
                      : area.centred(std::min(area.w - ui.px(48), ui.px(1140)),
                                     std::min(area.h - ui.px(24), ui.px(660)));
        if (headed) add_heading(ui, area.cut_top(ui.px(78)).cut_top(ui.px(66)));
    } else if (ui.shape == Shape::tall) {
        area = area.grown(-ui.px(16), -ui.px(12));
        hints = area.cut_bottom(height_of_buttons(ui, hints_to_show(ui, headed), area.w));
        area.cut_bottom(ui.px(14));
        if (headed) add_heading(ui, area.cut_top(ui.px(54)).cut_top(ui.px(46)));
    } else {
        area = area.grown(-ui.px(20), -ui.px(8));
        hints = Rect(area).cut_top(ui.px(button_height));
        if (ui.page.is<TitleBody>())
            return Rect(area).cut_bottom(ui.px(button_height + 2)).cut_left(area.w * 2 / 5);
        const Rect heading = hints.cut_left(ui.px(ui.page.is<CampaignBody>() ? 330 : 260));
        if (headed) add_heading(ui, heading);
        if (headed) area.cut_top(ui.px(button_height + 10));
    }
    return hints;
}

void add_menu_hints(LayoutBuilder& ui, Rect area) {
    if (ui.shape == Shape::wide) return add_hint_strip(ui, area);
    add_buttons(ui, hints_to_show(ui, !ui.layout.list.empty()), area,
                ui.shape == Shape::low && !ui.page.is<TitleBody>() ? Align::right : Align::centre);
}

}  // namespace

Shape shape_of(Viewport viewport) {
    const Vec points = in_points(viewport);
    if (points.x < 0.85F * points.y) return Shape::tall;
    return points.x > 1.5F * points.y && points.y <= least_desktop_height ? Shape::low
                                                                          : Shape::wide;
}

bool is_handheld(const Page& page, Viewport viewport) {
    const Shape shape = shape_of(viewport);
    return page.for_finger || (shape == Shape::low && viewport.density > 1) ||
           (shape == Shape::tall && in_points(viewport).x < least_desktop_width);
}

/// The X-ray shows the board as the game holds it, so it is never turned.
bool should_turn_board(const Page& page, const Scene& scene, Viewport viewport) {
    if (!page.has_board() || scene.xray || !is_handheld(page, viewport)) return false;
    constexpr float bars = 130;  // About the points that the panel and the buttons take.
    const Vec room = in_points(viewport) - Vec{0, bars};
    const Vec cells = Vec::of(scene.game->maze().size());
    return shape_of(viewport) == Shape::tall &&
           std::min(room.x / cells.y, room.y / cells.x) >
               1.12F * std::min(room.x / cells.x, room.y / cells.y);
}

PageLayout lay_out_page(const Page& page, const Scene& scene, Viewport viewport, const Theme& theme,
                        LayoutMemory memory) {
    viewport.area.w = std::max(viewport.area.w, least_page_side);
    viewport.area.h = std::max(viewport.area.h, least_page_side);
    LayoutBuilder ui(page, scene, viewport, theme);
    ui.layout.memory = std::move(memory);

    const bool is_menu = !page.has_board();
    Rect area = viewport.area;
    const Rect hints = is_menu ? add_menu_frame(ui, area) : Rect{};
    std::visit(Overloaded{[&](const TitleBody&) { add_title_menu(ui, area); },
                          [&](const FormBody& body) { add_form(ui, body, area); },
                          [&](const TableBody& body) { add_table(ui, body, area); },
                          [&](const CampaignBody& body) { add_campaign(ui, body, area); },
                          [&](const TwistsBody& body) { add_twists(ui, body, area); },
                          [&](const CalendarBody& body) { add_calendar(ui, body, area); },
                          [&](const MessageBody& body) { add_message(ui, body, area); },
                          [&](const HelpBody& body) { add_help(ui, body, area); },
                          [&](const RecordsBody& body) { add_records(ui, body, area); },
                          [&](const StylesBody& body) { add_styles(ui, body, area); },
                          [&](const EditorBody& body) { add_editor(ui, body, area); },
                          [&](const GameBody& body) { add_game(ui, body, area); },
                          [&](const ReplayBody& body) { add_replay(ui, body, area); }},
               page.body);
    if (is_menu) add_menu_hints(ui, hints);
    if (!page.notice.empty()) add_notice(ui, page.notice, viewport.area);
    return std::move(ui.layout);
}

std::vector<Rect> divide(Rect area, int count, int columns, int gap) {
    if (count == 0) return {};
    const int rows = (count + columns - 1) / columns;
    const Point pitch{(area.w + gap) / columns, (area.h + gap) / rows};
    std::vector<Rect> parts;
    for (int i = 0; i < count; ++i) {
        const int in_row = std::min(columns, count - i / columns * columns);
        const int left = area.centred(in_row * pitch.x - gap, 0).x;
        parts.push_back({left + i % columns * pitch.x, area.y + i / columns * pitch.y,
                         pitch.x - gap, pitch.y - gap});
    }
    return parts;
}

}  // namespace serpiente
