// Where the board, the HUD, the hints and the card go. A prompt or a result lies on the board only
// where it hides nothing vital. Otherwise the board makes room for it. A wide window keeps that
// room for the rest of the game, so that the board stands still as the player starts to steer. A
// board of tiny cells, or one in a fixed window, takes the room back, and so does the X-ray. An
// upright or cropped board cannot spare it either, so there the player taps a long prompt away
// first.

#include "app/text/touch_phrases.hpp"
#include "draw/pages/game_parts.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr float pad_column_width = 220;

/// A prompt in one line, in the HUD's place or, if that is a column, along an edge of the board.
void add_brief_prompt(LayoutBuilder& ui, const PromptCard& prompt) {
    Rect place = ui.layout.hud;
    if (place.w < ui.px(300)) {
        const Maze& maze = ui.scene.game->maze();
        const int rows_under_head = maze.height() - maze.point(ui.scene.own_snake().head).y;
        Rect board = ui.layout.board;
        const bool hides_head = rows_under_head * ui.layout.grid.cell < 2 * bar_height(ui);
        place = hides_head ? board.cut_top(bar_height(ui)) : board.cut_bottom(bar_height(ui));
    } else {
        place = place.centred(place.w, bar_height(ui));
        ui.layout.hud = {};
        ui.layout.hud_fields.clear();
    }
    place = place.grown(-ui.px(6), -ui.px(3));
    add_blank_card(ui, place);
    ui.text(ui.page.for_finger ? describe_touch(ui.page.touch).prompt : prompt.text,
            place.grown(-ui.px(14), -ui.px(3)), 21, ui.palette.text, Align::centre);
}

/// Whether the player has yet to read more of a prompt than how to steer and a mode's name.
bool has_more_to_read(const LayoutBuilder& ui, const PromptCard& prompt) {
    constexpr std::size_t longest_name = 30;
    return ui.scene.game->steps() == 0 && ui.layout.memory.read_prompt != prompt &&
           (count_characters(prompt.details) > longest_name || !prompt.twists.empty());
}

}  // namespace

void add_game(LayoutBuilder& ui, const GameBody& game, Rect window) {
    if (uses_pad(ui) && ui.shape == Shape::wide) {
        Rect column = window.cut_right(ui.px(pad_column_width)).grown(-ui.px(12));
        add_pad(ui, column.cut_top(column.h * 3 / 4));
    }
    const auto* prompt = ui.page.as<PromptCard>();
    LayoutMemory& memory = ui.layout.memory;
    const auto* countdown = ui.page.as<CountdownCard>();
    const bool is_new_game = (prompt != nullptr && ui.scene.game->steps() == 0) ||
                             (countdown != nullptr && countdown->begins_game);
    if (is_new_game || ui.scene.xray) memory.card_room = 0;

    bool keeps_room = !game.fills_window && !ui.scene.xray;
    // Notes leave no room for a result, so the board makes it now and need not move later.
    const bool makes_room_at_once =
        keeps_room && prompt != nullptr && ui.shape == Shape::wide && height_of_notes(ui) > 0;
    if (memory.card_room == 0 && !makes_room_at_once) {
        const PageLayout blank = ui.layout;
        const Rect room = arrange_game(ui, window);
        const PageLayout arranged = ui.layout;
        const bool is_clear = add_card_over(ui, room);
        const bool needs_all_room =
            ui.handheld && (ui.shape == Shape::tall || arranged.grid.cropped);
        const bool may_be_brief =
            needs_all_room && prompt != nullptr && !has_more_to_read(ui, *prompt);
        if (may_be_brief && (!is_clear || ui.layout.card.touches(arranged.board))) {
            ui.layout = arranged;
            return add_brief_prompt(ui, *prompt);
        }
        if (is_clear) return;
        ui.layout = blank;
        ui.layout.awaits_tap = needs_all_room && prompt != nullptr && ui.page.for_finger;
        keeps_room = keeps_room && !needs_all_room;
    }
    arrange_round_a_card(ui, window);
    if (!keeps_room || ui.layout.grid.cell < ui.px(10)) memory.card_room = 0;
}

void add_replay(LayoutBuilder& ui, const ReplayBody& replay, Rect window) {
    const Rect room = arrange_game(ui, window);
    const Rect board = ui.layout.board;
    const Rect hud = ui.layout.hud;
    Rect strip = room.centred(std::min(room.w, std::max(board.w, ui.px(620))) - ui.px(16), 0);
    strip.y = (hud.y >= board.bottom() ? hud : board).bottom() + ui.px(6);
    ui.layout.timeline = strip.cut_top(ui.px(24));
    if (ui.scene.xray && ui.shape == Shape::low) return;  // The caption would be too wide.
    ui.text(replay.caption, strip.cut_top(ui.px(20)), 14, ui.palette.muted, Align::centre);
}

}  // namespace serpiente
