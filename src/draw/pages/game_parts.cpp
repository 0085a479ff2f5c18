#include "draw/pages/game_parts.hpp"

#include "draw/notes_view.hpp"

namespace serpiente {
namespace {

constexpr float usual_field_width = 176;

// The sizes of a cell on a phone, in points.
constexpr float least_cell = 10;
constexpr float least_cell_beside_card = 4;
constexpr float cropped_cell = 16;

constexpr float least_notes_width = 230;
constexpr float widest_notes = 330;
constexpr float notes_gap = 10;

/// Fits the board into `room`, or crops it to that.
Rect fit_or_crop_board(LayoutBuilder& ui, Rect room, bool beside_card) {
    const Maze& maze = ui.scene.game->maze();
    if (!must_crop(ui, room, beside_card)) return ui.board(maze, room);

    const int cell = std::min(ui.points(cropped_cell), Grid::most_pixels / Maze::max_side);
    room =
        room.centred(std::min(room.w, maze.width() * cell), std::min(room.h, maze.height() * cell));
    return ui.board({.origin = room.corner(), .size = maze.size(), .cell = cell, .cropped = true},
                    room);
}

/// The notes go beside the board or under it, whichever leaves the cells larger.
Rect place_board_and_notes(LayoutBuilder& ui, Rect room, bool beside_card) {
    const Point cells = ui.scene.game->maze().size();
    const int gap = ui.px(notes_gap);
    const int beside = ui.cell_for(cells, room.grown(-ui.px(least_notes_width) / 2 - gap, 0));
    const int under = ui.cell_for(cells, room.grown(0, -height_of_notes(ui) / 2));
    if (beside >= under && ui.shape != Shape::tall) {
        const int spare = room.w - beside * cells.x - 2 * gap;
        const int width = std::clamp(spare, ui.px(least_notes_width), ui.px(widest_notes));
        if (spare > width) room = room.centred(beside * cells.x + gap + width, room.h);
        room.cut_right(gap + width);
        const Rect board = fit_or_crop_board(ui, room, beside_card);
        ui.layout.notes = {board.right() + gap, board.y, width, board.h};
        return board;
    }
    room.cut_bottom(height_of_notes(ui));
    const Rect board = fit_or_crop_board(ui, room, beside_card);
    const int least_width = ui.px(beside_card ? 400 : 620);
    Rect notes = room.centred(std::min(room.w - 2 * gap, std::max(board.w, least_width)),
                              height_of_notes(ui) - gap);
    notes.y = board.bottom() + timeline_room(ui) + gap / 2;
    ui.layout.notes = notes;
    return board;
}

}  // namespace

int timeline_room(const LayoutBuilder& ui) {
    return ui.page.is<ReplayBody>() ? ui.px(timeline_height) : 0;
}

int bar_height(const LayoutBuilder& ui) { return std::max(32, ui.px(field_height)); }

int count_hud_fields(const LayoutBuilder& ui) {
    return static_cast<int>(hud_fields(ui.scene, ui.panel_style()).size());
}

int hud_row_height(const LayoutBuilder& ui) {
    return height_with_health(*ui.scene.game, bar_height(ui));
}

int low_hud_row_height(const LayoutBuilder& ui) {
    return height_with_health(*ui.scene.game, ui.px(field_height - 6));
}

int height_of_notes(const LayoutBuilder& ui) {
    const int count = ui.scene.note_count();
    return count == 0 ? 0 : ui.px(NotesView::height_in_rows(count) + notes_gap);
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
    // A phone has no room for the notes as well as a card or the X-ray.
    const bool is_full = ui.shape != Shape::wide && (beside_card || ui.scene.xray);
    return ui.scene.note_count() == 0 || is_full ? fit_or_crop_board(ui, room, beside_card)
                                                 : place_board_and_notes(ui, room, beside_card);
}

void place_hud(LayoutBuilder& ui, Rect hud, int columns) {
    ui.layout.hud = hud;
    const int row_width = std::min(hud.w - ui.px(12), columns * ui.px(usual_field_width));
    ui.layout.hud_fields = divide(hud.centred(row_width, hud.h), count_hud_fields(ui), columns);
}

void place_hud_by(LayoutBuilder& ui, Rect board, Direction side, Rect window, int columns) {
    const int height = (count_hud_fields(ui) + columns - 1) / columns * hud_row_height(ui);
    const int width =
        std::min(window.w, std::max(board.w, columns * ui.px(least_field_width + 20)));
    const int gap = ui.palette.outlined ? ui.px(6) : 0;
    Rect hud = window.centred(width, height);
    hud.y = side == Direction::up ? board.y - height - gap : board.bottom() + gap;
    if (side == Direction::down && ui.layout.notes.y > board.y) ui.layout.notes.y += height + gap;
    place_hud(ui, hud, columns);
}

}  // namespace serpiente
