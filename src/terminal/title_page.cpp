#include <array>

#include "terminal/board.hpp"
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

}  // namespace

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

/// Buttons go three to a row. Rows have gaps between them, from the top down, while there is room.
void draw_title_items(Surface& s, const Page& page, Area area) {
    const auto item_at = [&](int index) -> const MenuItem& {
        return page.items[static_cast<std::size_t>(index)];
    };
    const auto is_tile = [&](int index) { return item_at(index).kind == MenuItem::Kind::tile; };
    std::vector<std::vector<int>> rows;
    for (const auto& row : page.rows()) {
        for (const int item : row) {
            const bool joins =
                is_tile(item) ? item != row.front() : !is_tile(item - 1) && rows.back().size() < 3;
            if (!joins) rows.emplace_back();
            rows.back().push_back(item);
        }
    }
    const auto height_of = [&, width = area.w](const std::vector<int>& row) {
        if (!is_tile(row.front())) return 1;
        return item_at(row.front()).wide ? entry_height(s, item_at(row.front()), width) : 2;
    };
    int spare = area.h;
    for (const auto& row : rows) spare -= height_of(row);
    for (const auto& row : rows) {
        draw_row(s, page, row, area.cut_top(height_of(row)));
        if (spare-- > 0) area.cut_top(1);
    }
}

}  // namespace serpiente::terminal
