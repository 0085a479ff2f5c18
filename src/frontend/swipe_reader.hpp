#pragma once

#include <deque>
#include <vector>

#include "draw/paint/geometry.hpp"
#include "play/time.hpp"

namespace serpiente {

/// The direction of the axis that a movement is nearest to.
Direction nearest_direction(Vec way);

/// Reads turns from the path of one finger, in points.
///
/// The first turn comes as soon as the finger has clearly set off. Another needs a corner and then
/// a leg of some length, so a thumb's arc, which has no corner, and a hook as the finger lifts,
/// which has no leg, are one turn. A finger that rests starts afresh.
class SwipeReader {
public:
    /// `least` is how far the finger must go for the first turn.
    SwipeReader(Vec start, float least, TimePoint now)
        : path_{start}, least_(least), moved_at_(now) {}

    /// The turns that this movement completes.
    std::vector<Direction> move_to(Vec place, TimePoint now);

    /// The turn of a short, slanting swipe, which was not clear until the finger lifted; or `none`.
    [[nodiscard]] Direction lift() const;

private:
    [[nodiscard]] Direction first_turn() const;
    [[nodiscard]] Direction later_turn() const;

    /// Where the finger was so far back along its path, or else where that began.
    [[nodiscard]] Vec behind(float distance) const;

    std::deque<Vec> path_;  // Its latest part, in equal steps.
    float least_;
    TimePoint moved_at_;
    Direction last_ = Direction::none;
};

}  // namespace serpiente
