#pragma once

#include <vector>

#include "draw/board_view.hpp"
#include "draw/route.hpp"
#include "draw/sprites/sheet.hpp"

namespace serpiente {

/// Shows a game as both tutorials do: one sprite for each cell, and on each step only the cells
/// that changed are drawn again.
class SpriteView : public BoardView {
public:
    /// `ink` is for the signs that the sheet has no sprites for.
    SpriteView(Sheet sheet, Color ink);

    [[nodiscard]] int choose_cell(int largest) const override;
    void update(const Frame& frame, Damage& damage) override;
    void paint(Canvas canvas) override;
    void paint_plan(Canvas canvas, const Plan& plan, const Grid& grid) override;
    [[nodiscard]] Vec head_of(int snake) const override;
    [[nodiscard]] Color color_of(int snake) const override;
    void paint_panel(Canvas canvas, Rect area) override;
    void paint_gauge(Canvas canvas, Rect area, const Gauge& gauge) override;
    void paint_icon(Canvas canvas, Rect area, Icon icon) override;
    void paint_swatch(Canvas canvas, Rect area, int snake) override;

private:
    /// What is known of one game from the last frame.
    struct Memory {
        GameWatcher watcher;
        std::vector<Cell> heads;
    };

    GameWatcher::Change follow(const Game* game, Memory& memory, Damage& damage) const;
    void follow_items(Damage& damage);
    void put(Canvas canvas, Sprite sprite, Point cell, int snake = 0, float opacity = 1);
    void put(Canvas canvas, const Grid& grid, Sprite sprite, Point cell, int snake, float opacity);
    [[nodiscard]] Rect magnified(Cell cell, int side) const;
    void put_magnified(Canvas canvas, Sprite sprite, Cell cell, int snake = 0);
    void paint_ground(Canvas canvas, const Plan& plan, const Grid& grid);
    void paint_snakes(Canvas canvas, const Game& game, float opacity);
    void paint_remains(Canvas canvas, const Game& game, int snake, float opacity);
    void paint_figure(Canvas canvas, const std::string& text, Point corner, int size);

    Sheet sheet_;
    Color ink_;
    std::array<Color, max_snakes> colors_;
    Frame frame_;
    Route route_;
    Memory game_;
    Memory ghost_;
    std::vector<Cell> food_;
    Footprint extra_;
};

}  // namespace serpiente
