// Where the board, the score panel and the hints go. None of that depends on what the page says,
// so the board stands still as a game starts, pauses and ends.

#include "draw/pages/layouts.hpp"

namespace serpiente {
namespace {

constexpr float gauge_height = 58;
constexpr float least_gauge_width = 132;
constexpr float usual_gauge_width = 176;
constexpr float timeline_height = 50;

/// Lays the board out in `room`, with a replay's timeline under it. Returns where the board went.
Rect place_board(Composer& c, const Page& page, const Game& game, Rect room) {
    const bool replay = page.layout == Page::Layout::replay;
    if (replay) room.cut_bottom(c.px(timeline_height));
    const Rect board = c.board(game.maze(), room);
    if (!replay) return board;

    Rect strip = room.centred(std::min(room.w, std::max(board.w, c.px(620))) - c.px(16), 0);
    strip.y = board.bottom() + c.px(6);
    c.result.timeline = strip.cut_top(c.px(24));
    c.text(page.text, strip.cut_top(c.px(20)), 14, c.palette.muted, Align::centre);
    return board;
}

/// Sets the panel just above the board, as wide as that or as its gauges need.
void place_panel_above(Composer& c, Rect board, Rect window, int gauges, int columns) {
    const int height = (gauges + columns - 1) / columns * std::max(32, c.px(gauge_height));
    const int width = std::min(window.w, std::max(board.w, columns * c.px(least_gauge_width + 20)));
    c.result.panel = window.centred(width, height);
    c.result.panel.y = board.y - height - (c.palette.outlined ? c.px(6) : 0);
    const Rect row = c.result.panel.centred(
        std::min(width - c.px(12), columns * c.px(usual_gauge_width)), height);
    c.result.gauges = divide(row, gauges, columns);
}

Rect room_under_a_bar(const Composer& c, Rect window) {
    window.cut_top(std::max(32, c.px(gauge_height)) + c.px(6));
    window.cut_bottom(c.px(key_strip + 2));
    return window;
}

Rect room_by_a_column(const Composer& c, Rect window) {
    window = window.grown(-c.px(2));
    window.cut_left(c.px(least_gauge_width + 8));
    if (c.shape == Shape::low) window.cut_right(c.px(least_gauge_width + 8));
    return window;
}

/// A board with tiny cells is worth the whole height of the window, if that makes them larger.
bool wants_a_column(const Composer& c, Point size, Rect window) {
    const int cell = c.cell_for(size, room_under_a_bar(c, window));
    return cell < c.px(14) && c.cell_for(size, room_by_a_column(c, window)) * 10 >= cell * 11;
}

/// A desktop's usual arrangement: the panel above the board, and keys below it.
Rect arrange_with_a_bar(Composer& c, const Page& page, const Game& game, int gauges,
                        std::span<const Hint> hints, Rect window) {
    Rect room = room_under_a_bar(c, window);
    const Rect board = place_board(c, page, game, room);
    place_panel_above(c, board, window, gauges, gauges);
    compose_keys(c, hints, window.cut_bottom(c.px(key_strip)).grown(-c.px(12), 0), key_strip_text);
    room.cut_top(board.y - room.y);
    return room;
}

/// The panel at the left. The buttons are under it or, on a phone, under the right thumb.
Rect arrange_with_a_column(Composer& c, const Page& page, const Game& game, int gauges,
                           std::span<const Hint> hints, Rect window) {
    const Rect room = room_by_a_column(c, window);
    const Rect board = place_board(c, page, game, room);
    Rect column = window.grown(0, -c.px(6));
    column.w = c.px(least_gauge_width);
    column.x = (c.shape == Shape::low ? room.x : board.x) - column.w - c.px(6);
    Rect buttons = column.moved({window.w - column.w - 2 * column.x, 0});

    c.result.panel = column.cut_top(std::min(column.h, gauges * c.px(gauge_height - 6)));
    c.result.gauges = divide(c.result.panel, gauges, 1);
    if (c.shape != Shape::low) buttons = column;
    compose_button_column(c, hints, buttons.grown(-c.px(4)));
    return room;
}

/// A phone held upright: the board is high up, with room under it for thumbs and cards.
Rect arrange_upright(Composer& c, const Page& page, const Game& game, int gauges,
                     std::span<const Hint> hints, Rect window) {
    Rect room = window;
    const Rect buttons = room.grown(-c.px(12));
    const int height = height_of_buttons(c, hints, buttons.w);
    compose_buttons(c, hints, Rect(buttons).cut_bottom(height), Align::centre);

    const int rows = gauges > 4 ? 2 : 1;
    room.cut_top(rows * c.px(gauge_height) + c.px(12));
    room.cut_bottom(c.px(2 * (button_height + button_gap) + 10));
    Rect upper = room;
    const Point size = game.maze().size();
    const int spare = room.h - c.px(timeline_height) - size.y * c.cell_for(size, room);
    upper.cut_bottom(std::max(0, spare) * 7 / 8);
    const Rect board = place_board(c, page, game, upper);
    place_panel_above(c, board, window, gauges, (gauges + rows - 1) / rows);

    room.cut_top(board.y - room.y);
    room.h = buttons.bottom() - height - room.y;
    return room;
}

}  // namespace

void compose_board(Composer& c, const Page& page, const Scene& scene, std::span<const Hint> hints,
                   Rect window) {
    const Game& game = *scene.game;
    auto* arrange = c.by_shape(arrange_with_a_bar, arrange_upright, arrange_with_a_column);
    if (c.shape == Shape::wide && wants_a_column(c, game.maze().size(), window))
        arrange = arrange_with_a_column;
    const int gauges = static_cast<int>(read_gauges(scene).size());
    const Rect room = arrange(c, page, game, gauges, hints, window);
    if (page.layout == Page::Layout::board) compose_card(c, page, game, room.grown(-c.px(12)));
}

}  // namespace serpiente
