// Where the board, the HUD and the hints go while no card needs room of its own.

#include "draw/pages/game_parts.hpp"

namespace serpiente {
namespace {

bool has_strip(const LayoutBuilder& ui) { return ui.panel_style() == PanelStyle::strip; }

/// Cuts from the side of `room` that the HUD is on: the top or, for a strip, the bottom.
Rect cut_bar(const LayoutBuilder& ui, Rect& room, int height) {
    return has_strip(ui) ? room.cut_bottom(height) : room.cut_top(height);
}

Rect room_by_a_column(const LayoutBuilder& ui, Rect window) {
    window = window.grown(-ui.px(2));
    window.cut_left(ui.px(least_field_width + 8));
    if (ui.shape == Shape::low) window.cut_right(ui.px(least_field_width + 8));
    return window;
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

/// On a phone on its side, the buttons are at the right. Any that the pad leaves no room for are
/// at the left.
void add_thumb_columns(LayoutBuilder& ui, Rect left, Rect right) {
    const std::vector<Hint> all = hints_to_show(ui);
    std::span<const Hint> hints = all;
    if (uses_pad(ui)) {
        add_pad(ui, right.cut_bottom(right.w + ui.px(16)).grown(0, -ui.px(8)));
        const std::size_t kept = std::min<std::size_t>(hints.size(), 3);
        add_button_column(ui, hints.subspan(kept), left.grown(-ui.px(4)));
        hints = hints.first(kept);
    }
    // With two halves, the thumb needs the lower part.
    const int height = static_cast<int>(hints.size()) * ui.px(button_height + button_gap);
    const Rect buttons =
        ui.page.touch == TouchSteering::halves ? right.cut_top(std::min(height, right.h)) : right;
    add_button_column(ui, hints, buttons.grown(-ui.px(4)));
    const int sign = std::min({left.h, right.h, ui.px(120)});
    add_turn_sign(ui, Direction::left, left.cut_bottom(sign));
    add_turn_sign(ui, Direction::right, right.cut_bottom(sign));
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
    ui.layout.hud = column.cut_top(std::min(column.h, fields * low_hud_row_height(ui)));
    ui.layout.hud_fields = divide(ui.layout.hud, fields, 1);
    if (ui.shape == Shape::low) {
        add_thumb_columns(ui, column, opposite);
    } else {
        add_button_column(ui, hints_to_show(ui), column.grown(-ui.px(4)));
    }
    return ui.page.is<ReplayBody>() ? room : room_for_card;
}

/// Whether a board with tiny cells would have larger ones with the whole height of the window.
bool needs_whole_height(const LayoutBuilder& ui, Rect window) {
    const Point size = ui.scene.game->maze().size();
    const int beside_column = ui.cell_for(size, room_by_a_column(ui, window));
    window.h -= hud_row_height(ui) + ui.px(6) + height_of_hint_strip(ui) + ui.px(2);
    const int cell = ui.cell_for(size, window);
    return cell < ui.px(14) && beside_column * 10 >= cell * 11;
}

}  // namespace

Rect arrange_with_a_bar(LayoutBuilder& ui, Rect window, int card_room) {
    add_hint_strip(ui, window.cut_bottom(height_of_hint_strip(ui)));
    window.cut_bottom(ui.px(2));
    const int bar = hud_row_height(ui) + ui.px(6);
    if (ui.scene.xray) add_xray_beside(ui, window, bar + timeline_room(ui) + card_room);
    const Rect under_board = window.cut_bottom(card_room);

    Rect room = window;
    cut_bar(ui, room, bar);
    const Rect board = place_board(ui, room);
    const bool under = has_strip(ui);
    place_hud_by(ui, board, under ? Direction::down : Direction::up, window, count_hud_fields(ui));
    cut_bar(ui, room, under ? room.bottom() - board.bottom() : board.y - room.y);
    return card_room > 0 ? under_board : room;
}

Rect arrange_game(LayoutBuilder& ui, Rect window) {
    assert(ui.scene.game != nullptr);
    if (ui.shape == Shape::tall) return arrange_upright(ui, window);
    if (const auto* game = ui.page.as<GameBody>(); game != nullptr && game->fills_window)
        return arrange_to_fill(ui, window);
    if (ui.shape == Shape::low || (!ui.scene.xray && needs_whole_height(ui, window)))
        return arrange_with_a_column(ui, window);
    return arrange_with_a_bar(ui, window);
}

}  // namespace serpiente
