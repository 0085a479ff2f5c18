#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/gauges.hpp"
#include "app/page.hpp"
#include "app/scene.hpp"
#include "draw/grid.hpp"
#include "draw/paint/canvas.hpp"
#include "draw/paint/damage.hpp"

namespace serpiente {

/// What is to be shown, where and when.
struct Frame {
    Scene scene;
    Grid grid;
    Time now{};
    bool reduced_motion = false;
    float unit = 1;  ///< The page's, in pixels.

    /// How much to enlarge items and heads, so that they can be found where cells are tiny.
    [[nodiscard]] float magnification() const {
        return std::clamp(1 + (13.5F - real(grid.cell) / unit) / 5.5F, 1.F, 1.7F);
    }
};

/// A theme's way of showing a game. Each frame, `update` says what has changed, and then `paint`
/// is called for each damaged part. Both cost what has changed, not the length of the snakes.
class BoardView {
public:
    BoardView() = default;
    BoardView(const BoardView&) = delete;
    BoardView& operator=(const BoardView&) = delete;
    virtual ~BoardView() = default;

    /// The size of cell to use when there is room for `largest`.
    [[nodiscard]] virtual int choose_cell(int largest) const { return largest; }

    virtual void update(const Frame& frame, Damage& damage) = 0;
    virtual void paint(Canvas canvas) = 0;

    /// Whether the picture changes by the frame, even if nothing happens.
    [[nodiscard]] virtual bool animating() const { return false; }

    /// Paints a grid by itself: floor, walls, portals, and a snake on each start.
    virtual void paint_plan(Canvas canvas, const Plan& plan, const Grid& grid) = 0;

    /// The pixel in the middle of a snake's head, as of the last update.
    [[nodiscard]] virtual Vec head_of(int snake) const = 0;
    [[nodiscard]] virtual Color color_of(int snake) const = 0;

    /// Paints what lies behind the gauges.
    virtual void paint_panel(Canvas, Rect) {}
    virtual void paint_gauge(Canvas canvas, Rect area, const Gauge& gauge) = 0;
    virtual void paint_icon(Canvas canvas, Rect area, Icon icon) = 0;

    /// Paints a short snake in its colour and pattern, across an area about 2.4 times as wide as
    /// high.
    virtual void paint_swatch(Canvas canvas, Rect area, int snake) = 0;
};

/// Whether a snake has won the game, alone or against others.
inline bool has_won(const Game& game, int snake) {
    return game.snake(snake).alive() && (game.status() == Status::won || game.winner() == snake);
}

/// Calls `visit` with each start's snake, place and direction. A seventh counts as the first again.
void for_each_start(const Plan& plan, auto visit) {
    int count = 0;
    for (int y = 0; y < plan.height(); ++y) {
        for (int x = 0; x < plan.width(); ++x) {
            const Direction facing = plan.tile(Point{x, y}).facing();
            if (facing != Direction::none) visit(count++ % max_snakes, Point{x, y}, facing);
        }
    }
}

/// Tells a view how the game that it is given follows from the one that it last showed.
class GameWatcher {
public:
    enum class Change : std::uint8_t { none, stepped, replaced };

    Change look(const Game* game);

    /// Whether the same game has gone forward, by one step or by many.
    [[nodiscard]] bool advanced() const { return advanced_; }

private:
    std::uint64_t setup_ = 0;
    std::uint64_t position_ = 0;
    int steps_ = 0;
    bool advanced_ = false;
};

}  // namespace serpiente
