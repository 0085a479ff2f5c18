// Where the X-ray's cards go. The board gives up room for them, so that they hide none of it.

#include "draw/pages/parts.hpp"

namespace serpiente {
namespace {

constexpr float xray_gap = 6;

/// The size of a cell, if the board has all of `room` but a `reserved` height.
int cell_within(const LayoutBuilder& ui, Rect room, int reserved) {
    room.h -= reserved;
    return ui.cell_for(ui.scene.game->maze().size(), room);
}

/// Shares `area` among the first `count` cards.
void place_xray_cards(LayoutBuilder& ui, Rect area, int count, int columns) {
    std::vector<Rect> parts = divide(area, count, columns, ui.px(xray_gap));
    parts.resize(5);
    ui.layout.xray = {parts[0], parts[1], parts[2], parts[3], parts[4]};
}

}  // namespace

void add_xray_beside(LayoutBuilder& ui, Rect& room, int reserved) {
    if (ui.shape == Shape::low) {  // There is height for only three cards.
        return place_xray_cards(ui, room.cut_right(ui.px(226)).grown(-ui.px(4)), 3, 1);
    }
    Rect column = room.cut_right(ui.px(XrayPlaces::card_size.x + 20)).grown(-ui.px(10), -ui.px(6));
    column = column.centred(column.w, std::min(column.h, ui.px(720)));
    const int cell = cell_within(ui, room, reserved);
    if (cell >= ui.px(XrayPlaces::least_legible_cell)) return place_xray_cards(ui, column, 4, 1);

    // A wide board leaves room under it for a larger close-up than the column has.
    const int spare = room.h - reserved - cell * ui.scene.game->maze().height();
    const bool under_board = spare >= ui.px(90);
    place_xray_cards(ui, column, under_board ? 4 : 5, 1);
    if (under_board)
        ui.layout.xray.close_up = room.cut_bottom(std::min(spare, ui.px(170))).grown(-ui.px(8), 0);
}

void add_xray_below(LayoutBuilder& ui, Rect& room, int reserved) {
    const int row = ui.px(116);
    const int cell = cell_within(ui, room, reserved + 2 * row);
    const int spare = room.h - reserved - cell * ui.scene.game->maze().height();
    const bool close_up =
        cell < ui.px(XrayPlaces::least_legible_cell) && spare >= 2 * row + ui.px(80);

    Rect area = room.cut_bottom(close_up ? std::min(spare, 3 * row + ui.px(20)) : 2 * row);
    area = area.grown(-ui.px(xray_gap), 0);
    place_xray_cards(ui, area.cut_top(2 * row).grown(0, -ui.px(xray_gap / 2)), 4, 2);
    if (close_up) ui.layout.xray.close_up = area;
}

}  // namespace serpiente
