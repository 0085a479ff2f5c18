// Where the board, the HUD and the hints go when the board makes room for a card.

#include "draw/pages/game_parts.hpp"

namespace serpiente {
namespace {

constexpr float least_width_beside_xray = 630;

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

}  // namespace

void arrange_round_a_card(LayoutBuilder& ui, Rect window) {
    if (ui.shape == Shape::tall) return arrange_with_room_below(ui, window);
    // A phone has no room for both, so there the game's card takes the place of the X-ray's.
    if (ui.scene.xray && ui.shape == Shape::wide)
        return arrange_with_the_xray_and_a_card(ui, window);
    arrange_with_a_panel(ui, window);
}

}  // namespace serpiente
