#pragma once

#include <array>

#include "draw/route.hpp"
#include "draw/smooth/figure.hpp"
#include "draw/smooth/ground.hpp"
#include "draw/smooth/larder.hpp"

namespace serpiente {

/// Shows a game in curves, gliding between steps.
class SmoothView : public BoardView {
public:
    explicit SmoothView(const Style& style) : style_(&style), larder_(style) {}

    void update(const Frame& frame, Damage& damage) override;
    void paint(Canvas canvas) override;
    [[nodiscard]] bool animating() const override;
    void paint_plan(Canvas canvas, const Plan& plan, const Grid& grid) override;
    [[nodiscard]] Vec head_of(int snake) const override;
    [[nodiscard]] Color color_of(int snake) const override;
    void paint_gauge(Canvas canvas, Rect area, const Gauge& gauge) override;
    void paint_icon(Canvas canvas, Rect area, Icon icon) override;
    void paint_swatch(Canvas canvas, Rect area, int snake) override;

private:
    void react(GameWatcher::Change change);
    void shake(Damage& damage);

    void paint_corners(Canvas canvas, const Grid& grid) const;

    const Style* style_;
    Frame frame_;
    Rect board_;  // Where the board stands when it is not shaking.
    GameWatcher game_watcher_;
    GameWatcher ghost_watcher_;
    Ground ground_;
    Ground sketched_;  // For the last plan painted.
    Route route_;
    Larder larder_;
    Effects effects_;
    std::array<Figure, max_snakes> figures_;
    Figure ghost_;
    std::optional<Time> shaken_at_;
    std::optional<Time> advanced_at_;
    bool hurried_ = false;  // Whether steps come too fast for bursts to be worth seeing.
    bool beat_best_ = false;
};

}  // namespace serpiente
