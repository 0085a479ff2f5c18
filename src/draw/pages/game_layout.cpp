// Where the board, the HUD and the hints go. None of that depends on what the page says, so the
// board stands still as a game starts, pauses and ends.

#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

constexpr float field_height = 58;
constexpr float least_field_width = 132;
constexpr float usual_field_width = 176;
constexpr float timeline_height = 50;

/// Fits the board into `room`, above the space for a replay's timeline. Returns where it went.
Rect place_board(LayoutBuilder& ui, Rect room) {
    if (ui.page.is<ReplayBody>()) room.cut_bottom(ui.px(timeline_height));
    return ui.board(ui.scene.game->maze(), room);
}

/// Sets the HUD just above the board, as wide as that or as its fields need.
void place_hud_above(LayoutBuilder& ui, Rect board, Rect window, int fields, int columns) {
    const int height = (fields + columns - 1) / columns * std::max(32, ui.px(field_height));
    const int width =
        std::min(window.w, std::max(board.w, columns * ui.px(least_field_width + 20)));
    Rect& hud = ui.layout.hud = window.centred(width, height);
    hud.y = board.y - height - (ui.palette.outlined ? ui.px(6) : 0);
    const int row_width = std::min(width - ui.px(12), columns * ui.px(usual_field_width));
    ui.layout.hud_fields = divide(hud.centred(row_width, height), fields, columns);
}

Rect room_under_a_bar(const LayoutBuilder& ui, Rect window) {
    window.cut_top(std::max(32, ui.px(field_height)) + ui.px(6));
    window.cut_bottom(ui.px(key_strip_height + 2));
    return window;
}

Rect room_by_a_column(const LayoutBuilder& ui, Rect window) {
    window = window.grown(-ui.px(2));
    window.cut_left(ui.px(least_field_width + 8));
    if (ui.shape == Shape::low) window.cut_right(ui.px(least_field_width + 8));
    return window;
}

/// A desktop's usual arrangement: the HUD above the board, and keys below it.
Rect arrange_with_a_bar(LayoutBuilder& ui, int fields, Rect window) {
    Rect room = room_under_a_bar(ui, window);
    const Rect board = place_board(ui, room);
    place_hud_above(ui, board, window, fields, fields);
    const Rect strip = window.cut_bottom(ui.px(key_strip_height)).grown(-ui.px(12), 0);
    add_keys(ui, hints_to_show(ui), strip, key_strip_text);
    room.cut_top(board.y - room.y);
    return room;
}

/// The HUD at the left. The buttons are under it or, on a phone, under the right thumb.
Rect arrange_with_a_column(LayoutBuilder& ui, int fields, Rect window) {
    const Rect room = room_by_a_column(ui, window);
    const Rect board = place_board(ui, room);
    Rect column = window.grown(0, -ui.px(6));
    column.w = ui.px(least_field_width);
    column.x = (ui.shape == Shape::low ? room.x : board.x) - column.w - ui.px(6);
    const Rect opposite = column.moved({window.w - column.w - 2 * column.x, 0});

    ui.layout.hud = column.cut_top(std::min(column.h, fields * ui.px(field_height - 6)));
    ui.layout.hud_fields = divide(ui.layout.hud, fields, 1);
    const Rect buttons = ui.shape == Shape::low ? opposite : column;
    add_button_column(ui, hints_to_show(ui), buttons.grown(-ui.px(4)));
    return room;
}

/// A phone held upright: the board is high up, with room under it for thumbs and cards.
Rect arrange_upright(LayoutBuilder& ui, int fields, Rect window) {
    const std::vector<Hint> hints = hints_to_show(ui);
    Rect buttons = window.grown(-ui.px(12));
    buttons = buttons.cut_bottom(height_of_buttons(ui, hints, buttons.w));
    add_buttons(ui, hints, buttons, Align::centre);

    const int rows = fields > 4 ? 2 : 1;
    Rect room = window;
    room.cut_top(rows * ui.px(field_height) + ui.px(12));
    room.cut_bottom(ui.px(2 * (button_height + button_gap) + 10));
    const Point size = ui.scene.game->maze().size();
    const int spare = room.h - ui.px(timeline_height) - size.y * ui.cell_for(size, room);
    room.cut_bottom(std::max(0, spare) * 7 / 8);
    const Rect board = place_board(ui, room);
    place_hud_above(ui, board, window, fields, (fields + rows - 1) / rows);
    return {window.x, board.y, window.w, buttons.y - board.y};
}

/// Places the board, the HUD and the hints. Returns the room that they leave for a card.
Rect arrange_game(LayoutBuilder& ui, Rect window) {
    assert(ui.scene.game != nullptr);
    const int fields = static_cast<int>(hud_fields(ui.scene).size());
    if (ui.shape == Shape::tall) return arrange_upright(ui, fields, window);

    // A board with tiny cells is worth the whole height of the window, if that makes them larger.
    const Point size = ui.scene.game->maze().size();
    const int cell = ui.cell_for(size, room_under_a_bar(ui, window));
    const bool larger = ui.cell_for(size, room_by_a_column(ui, window)) * 10 >= cell * 11;
    if (ui.shape == Shape::low || (cell < ui.px(14) && larger))
        return arrange_with_a_column(ui, fields, window);
    return arrange_with_a_bar(ui, fields, window);
}

}  // namespace

void add_game(LayoutBuilder& ui, const GameBody& game, Rect window) {
    add_card(ui, game, arrange_game(ui, window).grown(-ui.px(12)));
}

void add_replay(LayoutBuilder& ui, const ReplayBody& replay, Rect window) {
    const Rect room = arrange_game(ui, window);
    const Rect board = ui.layout.grid.area();
    Rect strip = room.centred(std::min(room.w, std::max(board.w, ui.px(620))) - ui.px(16), 0);
    strip.y = board.bottom() + ui.px(6);
    ui.layout.timeline = strip.cut_top(ui.px(24));
    ui.text(replay.caption, strip.cut_top(ui.px(20)), 14, ui.palette.muted, Align::centre);
}

}  // namespace serpiente
