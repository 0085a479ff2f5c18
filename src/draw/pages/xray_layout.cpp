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

/// Shares `area` equally among the cards.
void place_xray_cards(const LayoutBuilder& ui, Rect area, const std::vector<Rect*>& cards,
                      int columns) {
    const auto parts = divide(area, static_cast<int>(cards.size()), columns, ui.px(xray_gap));
    for (std::size_t i = 0; i < cards.size(); ++i) *cards[i] = parts[i];
}

}  // namespace

void add_xray_beside(LayoutBuilder& ui, Rect& room, int reserved) {
    const bool low = ui.shape == Shape::low;  // Then the column has room for only three cards.
    Rect column = room.cut_right(ui.px(low ? 230 : 296)).grown(-ui.px(xray_gap));
    column = column.centred(column.w, std::min(column.h, ui.px(720)));
    room.cut_top(ui.px(xray_gap));
    room.cut_left(ui.px(xray_gap));

    // A wide board leaves room under it for a larger close-up than the column has.
    const auto [too_small, spare] = fit_board(ui, room, reserved);
    const bool under_board = too_small && spare >= ui.px(90);
    XrayPlaces& places = ui.layout.xray;
    std::vector cards{&places.neck, &places.tail, &places.counters};
    if (!low) cards.push_back(&places.legend);
    if (!low && too_small && !under_board) cards.push_back(&places.close_up);
    place_xray_cards(ui, column, cards, 1);
    if (under_board) places.close_up = room.cut_bottom(std::min(spare, ui.px(170)));
}

void add_xray_below(LayoutBuilder& ui, Rect& room, int reserved) {
    const int cards = ui.px(236);
    const auto [too_small, spare] = fit_board(ui, room, reserved + cards);
    const int close_up = too_small && spare >= ui.px(62) ? std::min(spare, ui.px(150)) : 0;
    Rect area = room.cut_bottom(cards + close_up).grown(-ui.px(xray_gap), 0);
    XrayPlaces& places = ui.layout.xray;
    places.close_up = area.cut_top(close_up);
    place_xray_cards(ui, area.grown(0, -ui.px(xray_gap / 2)),
                     {&places.neck, &places.tail, &places.counters, &places.legend}, 2);
}

}  // namespace serpiente
