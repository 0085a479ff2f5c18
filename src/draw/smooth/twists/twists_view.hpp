#pragma once

#include "draw/smooth/snake_view.hpp"
#include "draw/smooth/twists/twist_items.hpp"

namespace serpiente {

/// Draws all that twists add to a board: items, signs on the snakes, and the dark. In a game with
/// twists it takes the place of ItemsView, since any item may then change on any step.
class TwistsView {
public:
    explicit TwistsView(const SmoothStyle& style)
        : style_(&style), pictures_(style), items_(style) {}
    TwistsView(const TwistsView&) = delete;
    TwistsView& operator=(const TwistsView&) = delete;

    /// The snakes must have been updated for this frame.
    void update(const Frame& frame, GameChange change, std::span<const SnakeView> snakes,
                Effects& effects, Damage& damage);
    void paint(Canvas canvas, DecalLayer layer) const { decals_.paint(canvas, layer); }
    void paint_darkness(Canvas canvas, const Image& ground, Point corner) const;
    [[nodiscard]] bool animating() const { return items_.animating(); }

    void paint_icon(Canvas canvas, Rect area, TwistId twist);

private:
    const SmoothStyle* style_;
    PictureCache pictures_;
    DecalList decals_{pictures_};
    TwistItems items_;
    Darkness darkness_;
    TimePoint last_frame_at_;
    float seconds_played_ = 0;
};

}  // namespace serpiente
