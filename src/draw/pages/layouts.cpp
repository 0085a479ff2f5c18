#include "draw/pages/layouts.hpp"

namespace serpiente {
namespace {

void compose_notice(Composer& c, const std::string& notice, Rect window) {
    constexpr float size = 16;
    const int room = std::min(window.w - c.px(72), c.px(860));
    int width = 0;
    for (const std::string& line : wrap_text(notice, size * c.result.unit, room)) {
        width = std::max(width, rounded(text_width(line, size * c.result.unit)) + 2);
    }
    width = std::min(width, room);
    const int height = std::min(c.paragraph_height(notice, width, size), c.px(120));

    window.cut_bottom(c.px(18));
    const Rect words = window.cut_bottom(height).centred(width, height);
    c.raised(words.grown(c.px(20), c.px(10)), 12, c.palette.text);
    c.paragraph(notice, words, size, c.palette.card, Align::centre);
}

}  // namespace

Composition compose(const Page& page, const Scene& scene, Rect window, const Theme& theme,
                    int first_row) {
    Composer c(window, theme);
    c.result.first_row = first_row;

    Rect area = window;
    const Rect hints = area.cut_bottom(c.px(46));
    const bool on_board = page.layout == Page::Layout::board || page.layout == Page::Layout::replay;
    if (on_board) {
        compose_board(c, page, *scene.game, area);
    } else if (page.layout == Page::Layout::editor) {
        compose_editor(c, page, area);
    } else {
        compose_menu(c, page, scene, area);
    }
    c.hints(page.hints, hints.grown(-c.px(12), 0));
    if (!page.notice.empty()) compose_notice(c, page.notice, window);
    return std::move(c.result);
}

}  // namespace serpiente
