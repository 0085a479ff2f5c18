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

constexpr float least_width_beside_xray = 630;
constexpr float pad_column_width = 220;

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

/// A desktop's usual arrangement: the HUD above the board or a strip under it, and then the keys.
Rect arrange_with_a_bar(LayoutBuilder& ui, Rect window, int card_room = 0) {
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

/// The height of the HUD when it is in a panel, with two fields to a row.
int panel_hud_height(const LayoutBuilder& ui) {
    return (count_hud_fields(ui) + 1) / 2 * low_hud_row_height(ui);
}

/// The buttons at the foot of a phone's panel. A result has its own way back, and a prompt leaves
/// room for one row.
std::vector<Hint> panel_buttons(const LayoutBuilder& ui, int width) {
    if (ui.shape != Shape::low) return {};
    std::vector<Hint> hints = hints_to_show(ui);
    if (ui.page.is<ResultCard>()) {
        std::erase_if(hints,
                      [](const Hint& hint) { return hint.keys.front().action != Action::earlier; });
    }
    while (ui.page.is<PromptCard>() && height_of_buttons(ui, hints, width) > ui.px(button_height))
        hints.pop_back();
    return hints;
}

/// The room for a card in a panel of this size.
Point room_in_panel(const LayoutBuilder& ui, Point panel) {
    const int buttons = height_of_buttons(ui, panel_buttons(ui, panel.x), panel.x);
    return {panel.x, panel.y - (buttons > 0 ? buttons + ui.px(12) : 0)};
}

/// A panel at the right of the board has the card, any buttons, and the HUD if there is the height.
void arrange_with_a_panel(LayoutBuilder& ui, Rect window) {
    if (ui.shape == Shape::wide) add_hint_strip(ui, window.cut_bottom(height_of_hint_strip(ui)));
    const int gap = ui.px(ui.by_shape(16.F, 0.F, 12.F));
    window = window.grown(-gap / 2, -ui.px(6));

    int& width = ui.layout.memory.card_room;
    width = std::max(width, ui.px(ui.by_shape(292.F, 0.F, 304.F)));
    const auto fits = [&] {
        const Point room = room_in_panel(ui, {width, window.h});
        const auto plan = plan_card(ui, room);
        return !plan || plan->size.y <= room.y;
    };
    while (!fits() && width < window.w * 2 / 3) width += std::max(1, ui.px(24));

    const Point cells = ui.scene.game->maze().size();
    const int cell = ui.cell_for(cells, window.centred(window.w - width - gap, window.h));
    window = window.centred(cells.x * cell + gap + width, window.h);
    Rect panel = window.cut_right(width);
    window.cut_right(gap);
    const Rect board = place_board(ui, window, true);

    const std::vector<Hint> buttons = panel_buttons(ui, width);
    const Point room = room_in_panel(ui, {panel.w, panel.h});
    add_buttons(ui, buttons, Rect(panel).cut_bottom(height_of_buttons(ui, buttons, width)),
                Align::centre);
    panel.h = room.y;

    const int hud = panel_hud_height(ui) + gap;
    const auto plan = plan_card(ui, {room.x, room.y - hud});
    const int card = plan ? plan->size.y : 0;
    const bool shows_hud = hud + card <= panel.h;
    // They begin level with the top of the board, unless they are too high for that.
    panel.cut_top(std::max(0, std::min(board.y - panel.y, panel.h - card - (shows_hud ? hud : 0))));
    if (shows_hud) place_hud(ui, panel.cut_top(hud).cut_top(hud - gap), 2);
    if (plan) return plan->add(panel.cut_top(card));
    if (ui.shape == Shape::low) add_pad(ui, panel);
    add_card_over(ui, window);
}

/// On an upright phone, the card goes under the board.
void arrange_with_room_below(LayoutBuilder& ui, Rect window) {
    const auto plan = plan_card(ui, {window.w - ui.px(24), window.h / 2});
    Rect area = arrange_upright(ui, window, plan ? plan->size.y + ui.px(24) : 0);
    area.cut_top(ui.layout.board.h);
    if (plan) plan->add(area.centred(plan->size.x, plan->size.y));
}

/// In a wide window, the X-ray's cards stay beside the board, and the game's card goes under it.
void arrange_with_the_xray_and_a_card(LayoutBuilder& ui, Rect window) {
    const auto plan = plan_card(ui, {ui.px(least_width_beside_xray), window.h / 2});
    const Rect room = arrange_with_a_bar(ui, window, plan ? plan->size.y + ui.px(24) : 0);
    if (plan) plan->add(room.centred(plan->size.x, plan->size.y));
}

/// Has the board make room for the card.
void arrange_round_a_card(LayoutBuilder& ui, Rect window) {
    if (ui.shape == Shape::tall) return arrange_with_room_below(ui, window);
    // A phone has no room for both, so there the game's card takes the place of the X-ray's.
    if (ui.scene.xray && ui.shape == Shape::wide)
        return arrange_with_the_xray_and_a_card(ui, window);
    arrange_with_a_panel(ui, window);
}

/// A prompt in one line, in the HUD's place or, if that is a column, along an edge of the board.
void add_brief_prompt(LayoutBuilder& ui, const PromptCard& prompt) {
    Rect place = ui.layout.hud;
    if (place.w < ui.px(300)) {
        const Maze& maze = ui.scene.game->maze();
        const int rows_under_head =
            maze.height() - maze.point(ui.scene.game->snake(first_snake).head).y;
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
    if ((prompt != nullptr && ui.scene.game->steps() == 0) || ui.scene.xray) memory.card_room = 0;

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
