#include "draw/smooth/twists/twists_view.hpp"

#include "draw/smooth/twists/snake_signs.hpp"

namespace serpiente {

void TwistsView::update(const Frame& frame, GameChange change, std::span<const SnakeView> snakes,
                        Effects& effects, Damage& damage) {
    if (!frame.has_twists() && change != GameChange::replaced) return;
    if (frame.scene.moving)
        seconds_played_ += std::clamp(seconds(frame.now - last_frame_at_), 0.F, 0.05F);
    last_frame_at_ = frame.now;
    darkness_.update(frame, change, damage);
    items_.update(frame, change, effects);

    std::vector<Decal> decals;
    if (frame.has_twists()) {
        const float clock = frame.reduced_motion ? 0 : seconds_played_;
        items_.add_decals(darkness_, clock, decals);
        for (const Snake& snake : frame.game().snakes())
            add_snake_signs(frame, snake, snakes[snake.id], clock, decals);
    }
    decals_.replace(std::move(decals), damage);
}

/// The floor of high contrast is black already, so there the dark is a grey fog.
void TwistsView::paint_darkness(Canvas canvas, const Image& ground, Point corner) const {
    darkness_.paint(canvas, ground, corner, style_->high_contrast ? rgb(0x2B2B33) : rgb(0x02041C));
}

void TwistsView::paint_icon(Canvas canvas, Rect area, TwistId twist) {
    if (std::min(area.w, area.h) < 2 || !area.grown(area.h / 4).touches(canvas.clip())) return;
    const Picture icon{.art = Art::icon,
                       .look = static_cast<int>(twist),
                       .size = std::min(area.w, area.h) * 7 / 8};
    pictures_.draw(canvas, icon, area.centred(0, 0).corner());
}

}  // namespace serpiente
