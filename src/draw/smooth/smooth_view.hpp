#pragma once

#include <optional>
#include <vector>

#include "draw/hazard_view.hpp"
#include "draw/route_view.hpp"
#include "draw/smooth/ghost_view.hpp"
#include "draw/smooth/ground.hpp"
#include "draw/smooth/items_view.hpp"
#include "draw/smooth/portal_trails.hpp"
#include "draw/smooth/snake_view.hpp"
#include "draw/smooth/twists/twists_view.hpp"

namespace serpiente {

/// The view of the smooth themes. It draws with curves, and snakes glide from step to step.
class SmoothView : public BoardView {
public:
    explicit SmoothView(const SmoothStyle& style)
        : theme_(&style), style_(style), items_(style_), twists_(style_) {}

    void update(const Frame& frame, Damage& damage) override;
    void paint(Canvas canvas) override;
    [[nodiscard]] bool animating() const override;
    void paint_tiles(Canvas canvas, const TileGrid& tiles, const Grid& grid,
                     Landscape landscape) override;
    [[nodiscard]] Vec head_of(SnakeId snake) const override { return snakes_.at(snake).head(); }
    [[nodiscard]] Color color_of(SnakeId snake) const override { return style_.skins[snake].body; }
    void paint_hud_field(Canvas canvas, Rect area, const HudField& field) override;
    [[nodiscard]] Rect figure_area(Rect area) const override;
    void paint_icon(Canvas canvas, Rect area, Icon icon) override;
    void paint_twist_icon(Canvas canvas, Rect area, TwistId twist) override {
        twists_.paint_icon(canvas, area, twist);
    }
    void paint_swatch(Canvas canvas, Rect area, SnakeId snake) override;
    void paint_style_swatch(Canvas canvas, Rect area, SnakeStyle choices) override;
    void paint_fruit(Canvas canvas, Rect area, Fruit fruit) override;

private:
    void restyle() override;
    void start_effects(GameChange change);
    void shake(Damage& damage);
    void paint_corners(Canvas canvas) const;

    const SmoothStyle* theme_;
    SmoothStyle style_;  // The theme with the last frame's landscape, choices and looks.
    Frame frame_;
    Rect board_;  // Where the board stands when it is not shaking.
    GameWatcher game_watcher_;
    Ground ground_;
    Ground tiles_ground_;  // For `paint_tiles`.
    HazardView hazards_;
    RouteView route_;
    PortalTrails trails_;
    ItemsView items_;
    TwistsView twists_;
    Effects effects_;
    std::vector<SnakeView> snakes_;
    std::array<GhostView, max_ghosts> ghosts_;
    std::optional<TimePoint> shaken_at_;
    std::optional<TimePoint> advanced_at_;
    bool too_fast_ = false;  // Whether steps come too fast for bursts to be worth seeing.
    bool beat_best_ = false;
    Status status_ = Status::running;  // The game's, on the last frame.
    std::optional<SnakeId> winner_;
};

}  // namespace serpiente
