#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/page.hpp"
#include "app/scene.hpp"
#include "draw/grid.hpp"
#include "draw/paint/canvas.hpp"
#include "draw/paint/damage.hpp"

namespace serpiente {

/// One figure on the score panel.
struct Gauge {
    Icon icon = Icon::score;
    std::string text;  ///< Digits, with `:`, `+` or `-`.
    int snake = 0;     ///< Whose colours a picture of a snake takes.
    bool lit = false;  ///< Whether it is being celebrated.

    friend bool operator==(const Gauge&, const Gauge&) = default;
};

/// What is to be shown, where and when.
struct Frame {
    Scene scene;
    Grid grid;
    Time now{};
    bool reduced_motion = false;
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

    /// The part of the panel that one of `count` gauges keeps to.
    [[nodiscard]] virtual Rect gauge_area(Rect panel, int index, int count) const = 0;
    virtual void paint_panel(Canvas canvas, Rect area, std::span<const Gauge> gauges) = 0;
    virtual void paint_icon(Canvas canvas, Rect area, Icon icon) = 0;
};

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

private:
    std::uint64_t setup_ = 0;
    std::uint64_t position_ = 0;
    int steps_ = 0;
};

}  // namespace serpiente
