// The part of SnakeView that follows a correction, after which the snake may be somewhere else.

#include "draw/smooth/snake_view.hpp"

namespace serpiente {

/// It must come before anything else has taken the new game in.
void SnakeView::follow_correction(Damage& damage) {
    const Spine drawn{gradient_.cells(), front_.front().track.entered};
    const float drawn_head = path_.head;
    const bool was_alive = !face_.dazed;
    if (snake().alive()) crashed_at_.reset();
    if (was_alive && !snake().alive()) crashed_at_ = frame_.now;
    const int new_steps = std::max(game().steps() - steps_, 0);

    follow_game(GameChange::corrected, damage);
    place_path();
    if (frame_.reduced_motion || (snake().alive() && snake().move.reshaped)) return glide_.stop();
    if (!was_alive && !snake().alive()) return;

    // A snake that has come as far as it would have anyway keeps its pace, and slides only
    // sideways. Any other slides along itself too.
    const Spine actual{gradient_.cells(), front_.front().track.entered};
    const bool has_stopped = !snake().alive() || snake().move.stands;
    const int expected = drawn.front + std::max(new_steps - int{has_stopped}, 0);
    const float gain = path_.head - drawn_head;
    const bool keeps_pace = actual.front == expected && gain >= 0 && (new_steps > 0 || gain < 0.5F);
    glide_.start(game().maze(), drawn, actual, keeps_pace ? drawn_head : path_.head,
                 keeps_pace ? 0 : -gain, frame_.now);
}

/// How far, in pixels, any part of the snake may be from its cell.
int SnakeView::glide_reach() const {
    return glide_.running() ? rounded(glide_.reach() * real(frame_.grid.cell)) + 2 : 0;
}

/// Widens the parts that always move by the glide's reach, and adds the cells that it pushes.
void SnakeView::add_gliding_parts(std::vector<Rect>& parts) const {
    Rect pushed;
    for (int place = front_.front().track.entered; const Cell cell : gradient_.cells()) {
        if (!glide_.moves(place--)) break;
        pushed = pushed | frame_.rect(cell).grown(frame_.grid.cell * (has_portals_ ? 3 : 1) / 2);
    }
    if (!pushed.empty()) parts.push_back(pushed);
    for (Rect& part : parts) part = part.grown(glide_reach());
}

}  // namespace serpiente
