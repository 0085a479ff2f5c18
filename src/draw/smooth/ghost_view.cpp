#include "draw/smooth/ghost_view.hpp"

#include "draw/smooth/snake_swatch.hpp"

namespace serpiente {
namespace {

constexpr float pale_opacity = 0.58F;
constexpr float racer_opacity = 0.45F;

}  // namespace

void GhostView::update(const Frame& frame, std::size_t number, GameChange game_change,
                       Damage& damage) {
    const Scene& scene = frame.scene;
    const Game* ghost = scene.shown_ghost(number);
    GameChange change = watcher_.update(ghost, scene.corrections);
    if (change == GameChange::replaced) damage.add(frame.grid.area());
    if (ghost == nullptr) return snake_.reset();
    if (!snake_) snake_.emplace();
    look_ = scene.look_of_ghost(number);

    if (game_change == GameChange::replaced) change = GameChange::replaced;
    if (watcher_.advanced() || game_change == GameChange::stepped ||
        game_change == GameChange::replaced)
        stepped_ = watcher_.advanced();
    // Twists can change a game's speed, and then the ghost's steps do not match the player's. Nor
    // do those of a racer who goes on after the player has stopped.
    const bool in_step = ghost->steps() == scene.game->steps();
    const bool moves = frame.has_twists() ? stepped_ : in_step || (stepped_ && scene.is_race());
    Frame alone = frame;
    alone.scene = {.game = ghost, .progress = moves ? scene.progress : 1, .moving = scene.moving};
    snake_->update(alone, first_snake, change, damage);
}

void GhostView::paint(Canvas canvas, const SmoothStyle& style, float unit) const {
    if (!snake_) return;
    TubeStyle tube{
        .skin = {style.ghost, style.ghost, style.ghost}, .unit = unit, .opacity = pale_opacity};
    if (look_ != first_snake) {
        tube = snake_style(style, look_, unit);
        tube.shadow_opacity = 0;
        tube.glossy = false;
        tube.opacity = racer_opacity;
    }
    snake_->paint(canvas, tube, true);
}

}  // namespace serpiente
