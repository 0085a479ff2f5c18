#pragma once

#include <vector>

#include "draw/board_view.hpp"
#include "draw/hazard_view.hpp"
#include "draw/route_view.hpp"
#include "draw/sprites/portal_trails.hpp"
#include "draw/sprites/sheet.hpp"
#include "draw/sprites/stamps.hpp"

// Sources: Con Clase for the sprites and the digits, and XSnake for `DibujaBloque`.

namespace serpiente {

/// The view of the themes that are sprite sheets. Each cell has one sprite, and a step draws again
/// only the cells that it changed.
class SpriteView : public BoardView {
public:
    /// `ink` is for the signs that the sheet has no sprites for.
    SpriteView(Sheet sheet, Color ink);

    [[nodiscard]] int choose_cell(int largest) const override;
    void update(const Frame& frame, Damage& damage) override;
    void paint(Canvas canvas) override;
    void paint_tiles(Canvas canvas, const TileGrid& tiles, const Grid& grid,
                     Landscape landscape) override;
    [[nodiscard]] Vec head_of(SnakeId snake) const override;
    [[nodiscard]] Color color_of(SnakeId snake) const override { return colors_[snake]; }
    void paint_panel(Canvas canvas, Rect area) override;
    void paint_hud_field(Canvas canvas, Rect area, const HudField& field) override;
    void paint_icon(Canvas canvas, Rect area, Icon icon) override;
    void paint_twist_icon(Canvas canvas, Rect area, TwistId twist) override;
    void paint_swatch(Canvas canvas, Rect area, SnakeId snake) override;
    void paint_style_swatch(Canvas canvas, Rect area, SnakeStyle style) override;
    void paint_fruit(Canvas canvas, Rect area, Fruit fruit) override;

private:
    /// What is known of one game from the last frame.
    struct LastFrame {
        GameWatcher watcher;
        std::vector<Cell> heads;
    };

    GameChange damage_snakes(const Game* game, LastFrame& last, Damage& damage) const;
    void damage_items(Damage& damage) const;
    [[nodiscard]] Rect magnified(Cell cell, int side = 1) const;
    [[nodiscard]] int head_rim() const;
    [[nodiscard]] Rect head_area(Cell cell) const;
    [[nodiscard]] HazardStyle hazard_style();
    void restyle() final;
    void put(Canvas canvas, Sprite sprite, Rect area, SnakeId snake = first_snake);
    void put_stamp(Canvas canvas, const Stamp& stamp);
    void paint_ground(Canvas canvas, const TileGrid& tiles, const Grid& grid);
    void paint_trails(Canvas canvas);
    /// A `look` other than the first snake's is that of a ghost.
    void paint_snakes(Canvas canvas, const Game& game, float opacity, SnakeId look = first_snake);
    [[nodiscard]] Sprite sprite_of(const Game& game, const Segment& part) const;
    void paint_coiled_tail(Canvas canvas, const Snake& snake, SnakeId look, float opacity);
    void paint_remains(Canvas canvas, const Snake& snake, bool passable, float opacity);
    void paint_number(Canvas canvas, const std::string& text, Point corner, int size);
    void put_icon(Canvas canvas, Rect area, Sprite sprite);
    void put_short_snake(Canvas canvas, Rect area, SnakeId snake, int cells);

    void update_twists(Damage& damage);
    void paint_twists(Canvas canvas);
    [[nodiscard]] Rect place_of(const Stamp& stamp) const;

    Sheet sheet_;
    Color ink_;
    PerSnake<Color> colors_;
    Frame frame_;
    HazardView hazards_;
    RouteView route_;
    std::vector<PortalTrail> trails_;
    LastFrame game_;
    std::array<LastFrame, max_ghosts> ghosts_;
    std::vector<Stamp> stamps_;  // This and the next are for a game with twists.
    std::vector<Lighting> lighting_;
};

}  // namespace serpiente
