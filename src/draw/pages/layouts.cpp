#include "draw/pages/layouts.hpp"

namespace serpiente {
namespace {

using Layout = Page::Layout;

/// In fewer pixels than this, across or down, the parts of a page would round to nothing. A smaller
/// window shows as much as it can of a page of this size.
constexpr int least_page_side = 200;

void compose_notice(Composer& c, const std::string& notice, Rect window) {
    constexpr float size = 16;
    const int room = std::min(window.w - c.px(64), c.px(860));
    int width = 0;
    for (const std::string& line : wrap_text(notice, size * c.result.unit, room))
        width = std::max(width, c.width_of(line, size) + 2);
    width = std::min(width, room);
    const int height = std::min(c.paragraph_height(notice, width, size), c.px(140));

    window.cut_bottom(c.px(c.by_shape(key_strip + 14.F, 84.F, 18.F)));
    const Rect words = window.cut_bottom(height).centred(width, height);
    c.raised(words.grown(c.px(20), c.px(10)), 12, c.palette.text);
    c.paragraph(notice, words, size, c.palette.card, Align::centre);
}

bool steers(const KeyCap& key) { return Input{key.action}.direction() != Direction::none; }

/// A finger touches items, and needs no buttons to choose them; only to scroll a long list.
std::vector<Hint> hints_to_show(const Composer& c, const Page& page, bool scrolls) {
    std::vector<Hint> hints = page.hints;
    std::erase_if(hints, [](const Hint& hint) { return hint.keys.empty(); });
    const auto chooses = [](const Hint& hint) { return steers(hint.keys.front()); };
    if (!c.handheld || page.items.empty() || std::ranges::none_of(hints, chooses)) return hints;

    std::erase_if(hints, [&](const Hint& hint) {
        return chooses(hint) || hint.keys.front().action == Action::confirm;
    });
    if (scrolls) hints.insert(hints.begin(), {{{"↑", Action::up}, {"↓", Action::down}}});
    return hints;
}

/// The page's title, and on a map the stars that have been won.
void compose_heading(Composer& c, const Page& page, Rect area) {
    if (page.layout == Layout::map) {
        const Fact& total = page.facts.front();
        if (c.shape == Shape::wide) area.w = c.px(590);
        Rect pill = area.cut_right(c.width_of(total.heading, 20) + c.px(60));
        pill = pill.centred(pill.w, c.px(38));
        c.box(pill, 19, c.palette.card);
        pill.cut_left(c.px(6));
        c.icon(total.icon, pill.cut_left(pill.h).grown(-c.px(6)));
        c.text(total.heading, pill, 20, c.palette.text);
    }
    c.text(page.title, area, c.by_shape(38.F, 30.F, 28.F), c.palette.text);
}

void compose_menu(Composer& c, const Page& page, const Scene& scene, Rect area) {
    const bool editor = page.layout == Layout::editor;
    const bool headed = !editor && page.layout != Layout::title;
    Rect hints;
    Rect heading;
    if (c.shape == Shape::wide) {
        hints = area.cut_bottom(c.px(key_strip)).grown(-c.px(12), 0);
        area = editor ? area.grown(-c.px(16), 0)
                      : area.centred(std::min(area.w - c.px(48), c.px(1140)),
                                     std::min(area.h - c.px(24), c.px(660)));
        if (headed) heading = area.cut_top(c.px(78)).cut_top(c.px(66));
    } else if (c.shape == Shape::tall) {
        area = area.grown(-c.px(16), -c.px(12));
        hints = area.cut_bottom(height_of_buttons(c, hints_to_show(c, page, headed), area.w));
        area.cut_bottom(c.px(14));
        if (headed) heading = area.cut_top(c.px(54)).cut_top(c.px(46));
    } else {
        area = area.grown(-c.px(20), -c.px(8));
        hints = heading = Rect(area).cut_top(c.px(button_height));
        heading.w = c.px(page.layout == Layout::map ? 330 : 260);
        hints.cut_left(heading.w);
        if (headed) area.cut_top(c.px(button_height + 10));
    }

    if (headed) compose_heading(c, page, heading);
    if (page.layout == Layout::title) compose_title(c, page, scene, area);
    if (page.layout == Layout::form) compose_form(c, page, scene, area);
    if (page.layout == Layout::map) compose_map(c, page, scene, area);
    if (page.layout == Layout::sheet) compose_sheet(c, page, area);
    if (editor) compose_editor(c, page, area);

    const std::vector<Hint> shown = hints_to_show(c, page, c.result.scrolls);
    if (c.shape == Shape::wide) return compose_keys(c, shown, hints, key_strip_text);
    compose_buttons(c, shown, hints, c.shape == Shape::low ? Align::right : Align::centre);
}

}  // namespace

Composition compose(const Page& page, const Scene& scene, Viewport viewport, const Theme& theme,
                    int first_row) {
    viewport.area.w = std::max(viewport.area.w, least_page_side);
    viewport.area.h = std::max(viewport.area.h, least_page_side);
    Composer c(viewport, theme);
    c.result.first_row = first_row;
    if (page.layout == Layout::board || page.layout == Layout::replay) {
        compose_board(c, page, scene, hints_to_show(c, page, false), viewport.area);
    } else {
        compose_menu(c, page, scene, viewport.area);
    }
    if (!page.notice.empty()) compose_notice(c, page.notice, viewport.area);
    return std::move(c.result);
}

}  // namespace serpiente
