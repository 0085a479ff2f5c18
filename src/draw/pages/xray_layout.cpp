// Where the X-ray's cards go. The board gives up room for them, so that they hide none of it.

#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

constexpr float xray_gap = 6;

struct BoardFit {
    bool too_small = false;  ///< Whether its cells need a close-up.
    int spare = 0;           ///< The height that it leaves unused.
};

/// How the board would fit all of `room` but a `reserved` height.
BoardFit fit_board(const LayoutBuilder& ui, Rect room, int reserved) {
    room.h -= reserved;
    const Point size = ui.scene.game->maze().size();
    const int cell = ui.cell_for(size, room);
    return {needs_close_up(cell, ui.layout.unit), room.h - cell * size.y};
}

/// Shares `area` among the first `count` cards.
void place_xray_cards(LayoutBuilder& ui, Rect area, int count, int columns) {
    std::vector<Rect> parts = divide(area, count, columns, ui.px(xray_gap));
    parts.resize(5);
    ui.layout.xray = {parts[0], parts[1], parts[2], parts[3], parts[4]};
}

}  // namespace

void add_xray_beside(LayoutBuilder& ui, Rect& room, int reserved) {
    const bool low = ui.shape == Shape::low;  // Then there is no height for the legend.
    Rect column = room.cut_right(ui.px(low ? 230 : 296)).grown(-ui.px(xray_gap));
    column = column.centred(column.w, std::min(column.h, ui.px(720)));
    room.cut_top(ui.px(xray_gap));
    room.cut_left(ui.px(xray_gap));

    // A wide board leaves room under it for a larger close-up than the column has.
    const auto [too_small, spare] = fit_board(ui, room, reserved);
    const bool under_board = too_small && spare >= ui.px(90);
    place_xray_cards(ui, column, low ? 3 : too_small && !under_board ? 5 : 4, 1);
    if (under_board) ui.layout.xray.close_up = room.cut_bottom(std::min(spare, ui.px(170)));
}

void add_xray_below(LayoutBuilder& ui, Rect& room, int reserved) {
    const int cards = ui.px(236);
    const auto [too_small, spare] = fit_board(ui, room, reserved + cards);
    const int close_up = too_small && spare >= ui.px(62) ? std::min(spare, ui.px(150)) : 0;
    Rect area = room.cut_bottom(cards + close_up).grown(-ui.px(xray_gap), 0);
    const Rect first = area.cut_top(close_up);
    place_xray_cards(ui, area.grown(0, -ui.px(xray_gap / 2)), 4, 2);
    ui.layout.xray.close_up = first;
}

}  // namespace serpiente
