#include "draw/pages/game_parts.hpp"

namespace serpiente {
namespace {

constexpr float usual_field_width = 176;

// The sizes of a cell on a phone, in points.
constexpr float least_cell = 10;
constexpr float least_cell_beside_card = 4;
constexpr float cropped_cell = 16;

}  // namespace

int timeline_room(const LayoutBuilder& ui) {
    return ui.page.is<ReplayBody>() ? ui.px(timeline_height) : 0;
}

int bar_height(const LayoutBuilder& ui) { return std::max(32, ui.px(field_height)); }

int count_hud_fields(const LayoutBuilder& ui) {
    return static_cast<int>(hud_fields(ui.scene, ui.panel_style()).size());
}

/// The X-ray has a close-up of its own, and a fixed window was made to hold the whole board.
bool must_crop(const LayoutBuilder& ui, Rect room, bool beside_card) {
    const auto* game = ui.page.as<GameBody>();
    if (game != nullptr && game->fills_window) return false;
    const int least = ui.points(beside_card ? least_cell_beside_card : least_cell);
    return ui.handheld && !ui.scene.xray && ui.cell_for(ui.scene.game->maze().size(), room) < least;
}

Rect place_board(LayoutBuilder& ui, Rect room, bool beside_card) {
    room.cut_bottom(timeline_room(ui));
    const Maze& maze = ui.scene.game->maze();
    if (!must_crop(ui, room, beside_card)) return ui.board(maze, room);

    const int cell = std::min(ui.points(cropped_cell), Grid::most_pixels / Maze::max_side);
    room =
        room.centred(std::min(room.w, maze.width() * cell), std::min(room.h, maze.height() * cell));
    return ui.board({.origin = room.corner(), .size = maze.size(), .cell = cell, .cropped = true},
                    room);
}

void place_hud(LayoutBuilder& ui, Rect hud, int columns) {
    ui.layout.hud = hud;
    const int row_width = std::min(hud.w - ui.px(12), columns * ui.px(usual_field_width));
    ui.layout.hud_fields = divide(hud.centred(row_width, hud.h), count_hud_fields(ui), columns);
}

void place_hud_by(LayoutBuilder& ui, Rect board, Direction side, Rect window, int columns) {
    const int height = (count_hud_fields(ui) + columns - 1) / columns * bar_height(ui);
    const int width =
        std::min(window.w, std::max(board.w, columns * ui.px(least_field_width + 20)));
    const int gap = ui.palette.outlined ? ui.px(6) : 0;
    Rect hud = window.centred(width, height);
    hud.y = side == Direction::up ? board.y - height - gap : board.bottom() + gap;
    place_hud(ui, hud, columns);
}

}  // namespace serpiente
