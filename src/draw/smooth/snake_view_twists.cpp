// The part of SnakeView that follows what twists do to a snake.

#include <utility>

#include "app/ui/twist_signs.hpp"
#include "draw/smooth/snake_swatch.hpp"
#include "draw/smooth/snake_view.hpp"

namespace serpiente {

bool SnakeView::is_mirror_image() const { return serpiente::is_mirror_image(game(), snake()); }

bool SnakeView::was_turned_round() const {
    return snake().alive() && snake().move.reshaped && snake().condition.standing > 0;
}

Direction SnakeView::next_turn() const {
    return is_mirror_image() ? !frame_.scene.turning[first_snake] : frame_.scene.turning[id_];
}

/// Notes the leaps and the cells that have been cut off. It must come before `update_front`.
void SnakeView::follow_twists(GameChange change, Damage& damage) {
    const Snake& self = snake();
    const Board& board = game().board();
    const Cell last_tail = std::exchange(last_tail_, self.tail);
    const bool new_stone =
        self.condition.stone_until != std::exchange(stone_until_, self.condition.stone_until);
    if (new_stone || (self.alive() && self.move.reshaped)) damage.add(frame_.grid.area());
    // A correction that leaves the tail alone leaves it gliding along what was cut off.
    if (change != GameChange::corrected || game().steps() != steps_ || last_tail != self.tail)
        cut_off_.clear();

    if (!frame_.has_twists()) return leaps_.clear();
    if (change != GameChange::stepped || was_turned_round())
        return leaps_.find_in(game(), game().body(self));
    if (!self.alive()) return;
    const auto segment = [&](Cell cell) { return Segment{cell, board.track(cell)}; };
    if (!self.move.stands)
        leaps_.note(game(), segment(game().maze().cell(front_.front().cell)), segment(self.head));
    if (!self.move.reshaped) return leaps_.forget_behind(board.track(self.tail).entered);

    // The cut cells still have their tracks, unless a head has already come into the first.
    for (Cell cell = last_tail; board.content(cell) != Content::snake;
         cell = board.next_in_body(cell))
        cut_off_.push_back(piece_at(cell));
}

/// While a snake is turned round, its old head finishes the bite and shrinks, and the new one
/// grows.
void SnakeView::swap_heads() {
    if (progress_ >= 1 || heads_.empty()) return;
    const PathPiece tail = piece_at(snake().tail);
    const Vec onward = Vec::of(tail.track.out);
    Head old = heads_.front();
    old.centre =
        frame_.grid.pixel(Vec::of(tail.cell) + onward * (path_.tail - real(tail.track.entered)));
    old.gaze = onward * -1;
    old.angle = old.gaze.angle();
    old.mouth = tail.track.ate ? 1 : 0;
    old.size *= 1 - 0.85F * ramp(0.4F, 1, progress_);
    heads_.front().size *= 0.6F + 0.4F * ramp(0, 0.5F, progress_);
    heads_.push_back(old);
}

/// Paints over the part of the body that will stay behind as a statue. The head keeps its colour.
void SnakeView::paint_stone(Canvas canvas, std::span<const PathPiece> pieces,
                            TubeStyle style) const {
    const float end = std::min(real(stone_until_), path_.head - 0.9F);
    if (end < path_.tail || !snake().alive()) return;
    style.skin = {mix(style.skin.body, rgb(0xB4B8C4), 0.82F),
                  mix(style.skin.belly, rgb(0x74788C), 0.82F),
                  mix(style.skin.belly, rgb(0x565A70), 0.82F)};
    style.shadow_opacity = 0;
    style.glossy = false;
    std::vector<Capsule> capsules;
    for (const PathPiece& piece : pieces) add_capsules(piece, end, style.skin, capsules);
    // It is a little wider, so that no fringe of the skin shows round it.
    for (auto& [from, to] : capsules) {
        from.radius += 0.45F;
        to.radius += 0.45F;
    }
    paint_tube(canvas, capsules, style);
    for (const PathPiece& piece : pieces) {
        const float centre = real(piece.track.entered);
        const float size = ramp(-0.4F, 0, end - centre) * ramp(0, 0.4F, centre - path_.tail);
        if (const auto pen = pen_on(canvas, piece, 0); pen && size > 0)
            paint_mark(pen->at({}, size), style.markings, style.skin.marks);
    }
}

}  // namespace serpiente
