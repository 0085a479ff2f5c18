#pragma once

#include <array>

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
    [[nodiscard]] Rect gauge_area(Rect panel, int index, int count) const override;
    void paint_panel(Canvas canvas, Rect area, std::span<const Gauge> gauges) override;
    void paint_icon(Canvas canvas, Rect area, Icon icon) override;

private:
    void react(GameWatcher::Change change);
    void shake(Damage& damage);
    [[nodiscard]] TubeLook look_of(int snake, float unit) const;
    void paint_corners(Canvas canvas, const Grid& grid) const;
    void paint_picture(Canvas canvas, Rect area, Icon icon, int snake) const;

    const Style* style_;
    Frame frame_;
    Rect board_;  // Where the board stands when it is not shaking.
    GameWatcher game_watcher_;
    GameWatcher ghost_watcher_;
    Ground ground_;
    Ground sketched_;  // For the last plan painted.
    Larder larder_;
    Effects effects_;
    std::array<Figure, max_snakes> figures_;
    Figure ghost_;
    std::optional<Time> shaken_at_;
    bool beat_best_ = false;
};

}  // namespace serpiente
