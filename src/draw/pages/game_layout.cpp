// Where the board, the HUD and the hints go. None of that depends on what the page says, so the
// board stands still as a game starts, pauses and ends.

#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

constexpr float field_height = 58;
constexpr float least_field_width = 132;
constexpr float usual_field_width = 176;
constexpr float timeline_height = 50;

int timeline_room(const LayoutBuilder& ui) {
    return ui.page.is<ReplayBody>() ? ui.px(timeline_height) : 0;
}

int bar_height(const LayoutBuilder& ui) { return std::max(32, ui.px(field_height)); }

int count_hud_fields(const LayoutBuilder& ui) {
    return static_cast<int>(hud_fields(ui.scene, ui.panel_style()).size());
}

bool has_strip(const LayoutBuilder& ui) { return ui.panel_style() == PanelStyle::strip; }

/// Cuts from the side of `room` that the HUD is on: the top or, for a strip, the bottom.
Rect cut_bar(const LayoutBuilder& ui, Rect& room, int height) {
    return has_strip(ui) ? room.cut_bottom(height) : room.cut_top(height);
}

/// Fits the board into `room`, above the space for a replay's timeline. Returns where it went.
Rect place_board(LayoutBuilder& ui, Rect room) {
    room.cut_bottom(timeline_room(ui));
    return ui.board(ui.scene.game->maze(), room);
}

/// Makes `hud` the panel, with its fields in the middle of it.
void place_hud(LayoutBuilder& ui, Rect hud, int columns) {
    ui.layout.hud = hud;
    const int row_width = std::min(hud.w - ui.px(12), columns * ui.px(usual_field_width));
    ui.layout.hud_fields = divide(hud.centred(row_width, hud.h), count_hud_fields(ui), columns);
}

/// Sets the HUD against one side of the board, as wide as that or as its fields need.
void place_hud_by(LayoutBuilder& ui, Rect board, Direction side, Rect window, int columns) {
    const int height = (count_hud_fields(ui) + columns - 1) / columns * bar_height(ui);
    const int width =
        std::min(window.w, std::max(board.w, columns * ui.px(least_field_width + 20)));
    const int gap = ui.palette.outlined ? ui.px(6) : 0;
    Rect hud = window.centred(width, height);
    hud.y = side == Direction::up ? board.y - height - gap : board.bottom() + gap;
    place_hud(ui, hud, columns);
}

Rect room_by_a_column(const LayoutBuilder& ui, Rect window) {
    window = window.grown(-ui.px(2));
    window.cut_left(ui.px(least_field_width + 8));
    if (ui.shape == Shape::low) window.cut_right(ui.px(least_field_width + 8));
    return window;
}

/// A desktop's usual arrangement: the HUD above the board or a strip under it, and then the keys.
Rect arrange_with_a_bar(LayoutBuilder& ui, Rect window) {
    const Rect keys = Rect(window).cut_bottom(ui.px(key_strip_height)).grown(-ui.px(12), 0);
    add_keys(ui, hints_to_show(ui), keys, key_strip_text);
    window.cut_bottom(ui.px(key_strip_height + 2));
    const int bar = bar_height(ui) + ui.px(6);
    if (ui.scene.xray) add_xray_beside(ui, window, bar + timeline_room(ui));

    Rect room = window;
    cut_bar(ui, room, bar);
    const Rect board = place_board(ui, room);
    const bool under = has_strip(ui);
    place_hud_by(ui, board, under ? Direction::down : Direction::up, window, count_hud_fields(ui));
    cut_bar(ui, room, under ? room.bottom() - board.bottom() : board.y - room.y);
    return room;
}

/// A window that was made to fit them has the board and the HUD, and nothing else.
Rect arrange_to_fill(LayoutBuilder& ui, Rect window) {
    constexpr int least_bar = 32;
    const Maze& maze = ui.scene.game->maze();
    const int height = maze.height() * ui.cell_for(maze.size(), window.grown(0, -least_bar / 2));
    const int bar = std::clamp(window.h - height, 0, std::max(least_bar, ui.px(72)));
    Rect room = window.centred(window.w, height + bar);
    Rect hud = cut_bar(ui, room, bar);
    const Rect board = place_board(ui, room);
    hud = hud.centred(std::max(board.w, std::min(hud.w, ui.px(600))), hud.h);
    place_hud(ui, hud, count_hud_fields(ui));
    return room;
}

/// The HUD at the left. The buttons are under it or, on a phone, under the right thumb.
Rect arrange_with_a_column(LayoutBuilder& ui, Rect window) {
    Rect room = room_by_a_column(ui, window);
    const Rect room_for_card = room;
    if (ui.scene.xray) add_xray_beside(ui, room, timeline_room(ui));
    const Rect board = place_board(ui, room);
    Rect column = window.grown(0, -ui.px(6));
    column.w = ui.px(least_field_width);
    column.x = (ui.shape == Shape::low ? room.x : board.x) - column.w - ui.px(6);
    const Rect opposite = column.moved({window.w - column.w - 2 * column.x, 0});

    const int fields = count_hud_fields(ui);
    ui.layout.hud = column.cut_top(std::min(column.h, fields * ui.px(field_height - 6)));
    ui.layout.hud_fields = divide(ui.layout.hud, fields, 1);
    const Rect buttons = ui.shape == Shape::low ? opposite : column;
    add_button_column(ui, hints_to_show(ui), buttons.grown(-ui.px(4)));
    return ui.page.is<ReplayBody>() ? room : room_for_card;
}

/// A phone held upright: the board is high up, with room under it for thumbs and cards.
Rect arrange_upright(LayoutBuilder& ui, Rect window) {
    const std::vector<Hint> hints = hints_to_show(ui);
    Rect buttons = window.grown(-ui.px(12));
    buttons = buttons.cut_bottom(height_of_buttons(ui, hints, buttons.w));
    add_buttons(ui, hints, buttons, Align::centre);

    const int fields = count_hud_fields(ui);
    const int rows = fields > 4 ? 2 : 1;
    Rect room = window;
    room.cut_top(rows * ui.px(field_height) + ui.px(12));
    room.cut_bottom(std::max(ui.px(2 * (button_height + button_gap) + 10), buttons.h + ui.px(18)));
    if (ui.scene.xray) add_xray_below(ui, room, timeline_room(ui));
    const Point size = ui.scene.game->maze().size();
    const int spare = room.h - ui.px(timeline_height) - size.y * ui.cell_for(size, room);
    room.cut_bottom(std::max(0, spare) * 7 / 8);
    const Rect board = place_board(ui, room);
    place_hud_by(ui, board, Direction::up, window, (fields + rows - 1) / rows);
    return {window.x, board.y, window.w, buttons.y - board.y};
}

/// Whether a board with tiny cells would have larger ones with the whole height of the window.
bool needs_whole_height(const LayoutBuilder& ui, Rect window) {
    const Point size = ui.scene.game->maze().size();
    const int beside_column = ui.cell_for(size, room_by_a_column(ui, window));
    window.h -= bar_height(ui) + ui.px(6) + ui.px(key_strip_height + 2);
    const int cell = ui.cell_for(size, window);
    return cell < ui.px(14) && beside_column * 10 >= cell * 11;
}

/// Places the board, the HUD and the hints. Returns the room that they leave for a card.
Rect arrange_game(LayoutBuilder& ui, Rect window) {
    assert(ui.scene.game != nullptr);
    if (ui.shape == Shape::tall) return arrange_upright(ui, window);
    if (const auto* game = ui.page.as<GameBody>(); game != nullptr && game->fills_window)
        return arrange_to_fill(ui, window);
    if (ui.shape == Shape::low || (!ui.scene.xray && needs_whole_height(ui, window)))
        return arrange_with_a_column(ui, window);
    return arrange_with_a_bar(ui, window);
}

}  // namespace

void add_game(LayoutBuilder& ui, const GameBody& game, Rect window) {
    add_card(ui, game, arrange_game(ui, window).grown(-ui.px(12)));
}

void add_replay(LayoutBuilder& ui, const ReplayBody& replay, Rect window) {
    const Rect room = arrange_game(ui, window);
    const Rect board = ui.layout.grid.area();
    const Rect hud = ui.layout.hud;
    Rect strip = room.centred(std::min(room.w, std::max(board.w, ui.px(620))) - ui.px(16), 0);
    strip.y = (hud.y >= board.bottom() ? hud : board).bottom() + ui.px(6);
    ui.layout.timeline = strip.cut_top(ui.px(24));
    if (ui.scene.xray && ui.shape == Shape::low) return;  // The caption would be too wide.
    ui.text(replay.caption, strip.cut_top(ui.px(20)), 14, ui.palette.muted, Align::centre);
}

}  // namespace serpiente
