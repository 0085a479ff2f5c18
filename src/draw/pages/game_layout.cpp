// Where the board, the HUD, the hints and the card go. A prompt or a result lies on the board only
// where it hides nothing vital. Otherwise the board makes room for it, and keeps that room for the
// rest of the game, so that it stands still as the player starts to steer. A board of tiny cells,
// or one in a fixed window, takes the room back, and so does the X-ray.

#include "draw/pages/cards.hpp"

namespace serpiente {
namespace {

constexpr float field_height = 58;
constexpr float least_field_width = 132;
constexpr float usual_field_width = 176;
constexpr float timeline_height = 50;
constexpr float least_width_beside_xray = 630;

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
Rect arrange_with_a_bar(LayoutBuilder& ui, Rect window, int card_room = 0) {
    add_hint_strip(ui, window.cut_bottom(height_of_hint_strip(ui)));
    window.cut_bottom(ui.px(2));
    const int bar = bar_height(ui) + ui.px(6);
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
Rect arrange_upright(LayoutBuilder& ui, Rect window, int card_room = 0) {
    const std::vector<Hint> hints = hints_to_show(ui);
    Rect buttons = window.grown(-ui.px(12));
    buttons = buttons.cut_bottom(height_of_buttons(ui, hints, buttons.w));
    add_buttons(ui, hints, buttons, Align::centre);

    const int fields = count_hud_fields(ui);
    const int rows = fields > 4 ? 2 : 1;
    Rect room = window;
    room.cut_top(rows * ui.px(field_height) + ui.px(12));
    room.cut_bottom(std::max(ui.px(2 * (button_height + button_gap) + 10), buttons.h + ui.px(18)));
    room.cut_bottom(std::clamp(card_room, 0, room.h * 3 / 4));
    if (ui.scene.xray && card_room == 0) add_xray_below(ui, room, timeline_room(ui));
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
    window.h -= bar_height(ui) + ui.px(6) + height_of_hint_strip(ui) + ui.px(2);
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
    return (count_hud_fields(ui) + 1) / 2 * ui.px(field_height - 6);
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
    const Rect board = place_board(ui, window);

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
    add_card_over(ui, window);
}

/// On an upright phone, the card goes under the board.
void arrange_with_room_below(LayoutBuilder& ui, Rect window) {
    const auto plan = plan_card(ui, {window.w - ui.px(24), window.h / 2});
    int& height = ui.layout.memory.card_room;
    if (plan) height = std::max(height, plan->size.y + ui.px(24));
    Rect area = arrange_upright(ui, window, height);
    if (plan) area.cut_top(ui.layout.grid.area().h);
    add_card_over(ui, area);
}

/// In a wide window, the X-ray's cards stay beside the board, and the game's card goes under it.
void arrange_with_the_xray_and_a_card(LayoutBuilder& ui, Rect window) {
    const auto plan = plan_card(ui, {ui.px(least_width_beside_xray), window.h / 2});
    const Rect room = arrange_with_a_bar(ui, window, plan ? plan->size.y + ui.px(24) : 0);
    if (plan) plan->add(room.centred(plan->size.x, plan->size.y));
}

}  // namespace

void add_game(LayoutBuilder& ui, const GameBody& game, Rect window) {
    const bool is_new = ui.page.is<PromptCard>() && ui.scene.game->steps() == 0;
    if (is_new || ui.scene.xray) ui.layout.memory.card_room = 0;
    if (ui.layout.memory.card_room == 0) {
        const PageLayout blank = ui.layout;
        if (add_card_over(ui, arrange_game(ui, window))) return;
        ui.layout = blank;
    }
    // A phone has no room for both, so there the game's card takes the place of the X-ray's.
    if (ui.scene.xray && ui.shape == Shape::wide)
        return arrange_with_the_xray_and_a_card(ui, window);
    (ui.shape == Shape::tall ? arrange_with_room_below : arrange_with_a_panel)(ui, window);
    // Tiny cells, and a window that was made for the board, cannot spare the room for long.
    if (game.fills_window || ui.scene.xray || ui.layout.grid.cell < ui.px(10))
        ui.layout.memory.card_room = 0;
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
