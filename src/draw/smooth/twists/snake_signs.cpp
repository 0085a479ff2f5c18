#include "draw/smooth/twists/snake_signs.hpp"

#include "core/twists/powers.hpp"

namespace serpiente {
namespace {

constexpr int badge_warning_steps = 16;  // A badge's ring runs out over a power's last steps.

Picture badge_of(powers::Power power, int steps_left) {
    return {Art::power, static_cast<int>(power),
            std::min(steps_left, badge_warning_steps) * Picture::phases / badge_warning_steps};
}

}  // namespace

void add_snake_signs(const Frame& frame, const Snake& snake, const SnakeView& view,
                     float seconds_played, std::vector<Decal>& decals) {
    const Game& game = frame.game();
    const float cell = real(frame.grid.cell);
    if (!snake.alive() && !game.is_solo()) return;
    for (const auto& [place, look, size] : view.warp_holes()) {
        decals.push_back(Decal::of(DecalLayer::floor,
                                   {Art::warp_hole, look, picture_phase(seconds_played, 24)},
                                   frame.grid.pixel(Vec::of(place)), size * cell));
    }
    if (!snake.alive() || !game.running()) return;

    const float unit = cell * frame.magnification();
    const Vec facing = Vec::at_angle(view.head_angle());
    const auto add = [&](Picture picture, float scale, Vec aside = {}) -> Decal& {
        return decals.emplace_back(
            Decal::of(DecalLayer::over_snakes, picture, view.head() + aside * unit, scale * unit));
    };
    const Condition& condition = snake.condition;

    // A ring closes in on the new head of a snake that has been turned round.
    if (condition.standing > 0 || (snake.move.stands && snake.move.forced)) {
        const float closing =
            snake.move.reshaped && !frame.reduced_motion ? 1 - frame.scene.progress : 0;
        add({Art::ring}, 1 + real(rounded(6 * closing)) / 8);
        add({.art = Art::pointer, .angle = picture_angle(facing)}, 0.7F, facing * 1.35F);
    }
    if (condition.reeling > 0)
        add({.art = Art::bubbles, .phase = picture_phase(1.4F * seconds_played, 24)}, 1);
    if (game.has(TwistId::zen)) add({Art::lotus}, 0.72F, facing * -0.68F);

    // Badges float above the head, or below it at the top of the board.
    const float above = view.head().y - real(frame.grid.origin.y) < 1.3F * unit ? 0.85F : -0.85F;
    if (condition.doubled > 0)
        add(badge_of(powers::Power::double_points, condition.doubled), 0.62F, {0.7F, above});
    if (game.steps_slowed() > 0)
        add(badge_of(powers::Power::slow, game.steps_slowed()), 0.62F, {-0.7F, above});

    const float haste = real(game.rules().step_ms) / real(game.step_ms()) - 1;
    const bool runs = frame.scene.moving && !snake.move.stands && game.steps_slowed() == 0;
    if (haste > 0 && runs && !frame.reduced_motion) {
        Decal& lines = add({.art = Art::speed_lines,
                            .phase = picture_phase(4 * seconds_played, 8),
                            .angle = picture_angle(facing)},
                           1.5F, facing * -0.6F);
        lines.layer = DecalLayer::floor;
        lines.opacity = saturate(0.55F + haste);
    }
}

}  // namespace serpiente
