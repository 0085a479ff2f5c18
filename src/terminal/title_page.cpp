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

/// Tiles are two rows high. Rows have gaps between them, from the top down, while there is room.
void draw_title_items(Surface& s, const Page& page, Area area) {
    const auto height_of = [&](int item) {
        return page.items[static_cast<std::size_t>(item)].kind == MenuItem::Kind::tile ? 2 : 1;
    };
    std::vector<std::vector<int>> rows;
    for (const auto& row : page.rows()) {
        for (const int item : row) {
            const bool joins = height_of(item) == 1
                                   ? height_of(item - 1) == 1 && rows.back().size() < 3
                                   : item != row.front();
            if (!joins) rows.emplace_back();
            rows.back().push_back(item);
        }
    }
    int spare = area.h;
    for (const auto& row : rows) spare -= height_of(row.front());
    for (const auto& items : rows) {
        draw_row(s, page, items, area.cut_top(height_of(items.front())));
        if (spare-- > 0) area.cut_top(1);
    }
}

}  // namespace serpiente::terminal
