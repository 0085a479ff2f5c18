// A game on a phone that is held upright: the HUD, the board, and then the room for thumbs.

#include "draw/pages/game_parts.hpp"

namespace serpiente {
namespace {

constexpr float upright_margin = 10;
constexpr float least_pad = 3 * button_height + 2 * button_gap;
constexpr float largest_pad = 190;

/// The pad, with half of the buttons on each side of it.
void add_pad_and_buttons(LayoutBuilder& ui, std::span<const Hint> hints, Rect area) {
    const int side = ui.px(hints.size() > 3 ? 118 : 96);  // Practice has the longest labels.
    const std::size_t half = (hints.size() + 1) / 2;
    add_pad(ui, area.grown(-side - ui.px(4), 0));
    add_button_column(ui, hints.first(half), area.cut_left(side));
    add_button_column(ui, hints.subspan(half), area.cut_right(side));
}

/// Adds the buttons at the foot of `room`, and cuts their place off it. That place never shrinks
/// within a game, so the board stands still while the buttons change.
void add_thumb_controls(LayoutBuilder& ui, Rect& room) {
    const std::vector<Hint> hints = hints_to_show(ui);
    const int margin = ui.px(upright_margin);
    const Rect inside = room.grown(-margin);
    int height = std::max(ui.px(button_height), height_of_buttons(ui, hints, inside.w));
    if (uses_pad(ui) && ui.page.is_steered() && !ui.layout.awaits_tap) {
        const Point size = ui.scene.game->maze().size();
        const int spare = inside.h - size.y * ui.cell_for(size, room);
        height = std::clamp(spare, ui.px(least_pad), ui.px(largest_pad));
        add_pad_and_buttons(ui, hints, Rect(inside).cut_bottom(height));
    } else {
        add_buttons(ui, hints, Rect(inside).cut_bottom(height_of_buttons(ui, hints, inside.w)),
                    Align::centre);
    }
    int& kept = ui.layout.memory.button_room;
    kept = std::max(kept, height);
    room.cut_bottom(height + 2 * margin);
}

}  // namespace

Rect arrange_upright(LayoutBuilder& ui, Rect window, int card_room) {
    const int fields = count_hud_fields(ui);
    const int rows = fields > 4 ? 2 : 1;
    Rect room = window;
    room.cut_top(rows * height_with_health(*ui.scene.game, ui.px(field_height)) +
                 ui.px(ui.palette.outlined ? 10 : 4));
    const int foot = room.bottom();
    add_thumb_controls(ui, room);
    Rect free = room;

    const int for_buttons = ui.layout.memory.button_room + 2 * ui.px(upright_margin);
    const int for_card = foot - room.bottom() + std::min(card_room, room.h * 3 / 4);
    room.h = foot - room.y - std::max(for_buttons, for_card);
    if (ui.scene.xray && card_room == 0) add_xray_below(ui, room, timeline_room(ui));

    // The board stays near the top, away from the thumbs.
    const Point size = ui.scene.game->maze().size();
    const int below =
        timeline_room(ui) + (card_room > 0 || ui.scene.xray ? 0 : height_of_notes(ui));
    const int spare = room.h - below - size.y * ui.cell_for(size, room);
    if (!must_crop(ui, room.centred(room.w, room.h - below), card_room > 0))
        room.cut_bottom(std::max(0, spare - std::max(0, spare - ui.px(220)) / 2));
    const Rect board = place_board(ui, room, card_room > 0);
    place_hud_by(ui, board, Direction::up, window, (fields + rows - 1) / rows);

    Rect under = free;
    under.cut_top((board | ui.layout.notes).bottom() - under.y);
    if (!ui.scene.xray) {
        add_turn_sign(ui, Direction::left, under.cut_left(under.w / 2));
        add_turn_sign(ui, Direction::right, under);
    }
    free.cut_top(board.y - free.y);
    free.h += ui.px(upright_margin);
    return free;
}

}  // namespace serpiente
