#include "terminal/layouts.hpp"

#include "app/text/translation.hpp"
#include "terminal/board.hpp"
#include "terminal/palette_style.hpp"
#include "terminal/parts.hpp"

namespace serpiente::terminal {
namespace {

/// Says why a page cannot be shown, and how to leave it.
void draw_refusal(Surface& s, const std::string& title, const std::string& text) {
    const Area all = s.bounds();
    const int width = std::min(all.w, 60);
    std::vector<Line> lines = s.wrap(title, width, {s.palette.accent, same_color, true});
    for (Line& line : s.wrap(text, width, {s.palette.text})) lines.push_back(std::move(line));
    const int height = std::min(all.h, static_cast<int>(lines.size()));
    s.write(all.centred(width, height), lines, Align::centre);
    if (all.h > height + 1) draw_footer(s, {.hints = {{{{"Esc", Action::back}}, tr("Back")}}}, all);
}

}  // namespace

Point least_size(const Page& page, const Scene& scene, Abilities can) {
    constexpr Point least{50, 16};
    if (page.is<HelpBody>() || page.is<RecordsBody>() || page.is<CalendarBody>()) return {76, 22};
    if (!page.has_board()) return least;
    const Point board = size_at(scene.game->maze().size(), can.has_dots() ? 1 : 2);
    return {std::max(least.x, board.x), std::max(least.y, board.y + rows_round_board(page))};
}

bool draw_page(Surface& surface, const Page& page, const Scene& scene) {
    set_looks(surface.palette, scene.looks);
    const Point least = least_size(page, scene, surface.abilities);
    const Area all = surface.bounds();
    if (page.is<EditorBody>()) {
        draw_refusal(surface, tr("The editor needs a window."),
                     tr("A maze is a text file, so any text editor can make one too."));
        return false;
    }
    if (all.w < least.x || all.h < least.y) {
        draw_refusal(surface, tr("The terminal is too small."),
                     tr("This needs {} × {}, and it is {} × {}.", least.x, least.y, all.w, all.h));
        return false;
    }
    (page.has_board() ? draw_game_page : draw_menu_page)(surface, page, scene);
    return true;
}

}  // namespace serpiente::terminal
