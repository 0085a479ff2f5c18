#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/maze.hpp"
#include "draw/paint/geometry.hpp"
#include "play/time.hpp"

namespace serpiente {

/// The line through the centres of a snake's cells. Places on it are in steps, as in PathPiece.
struct Spine {
    std::deque<Cell> cells;  ///< From the head back.
    int front = 0;           ///< The place of the first.

    [[nodiscard]] float rear() const { return real(front + 1 - std::ssize(cells)); }

    /// The point, in cells, at a place ahead of `rear`; nothing where the snake leaps.
    [[nodiscard]] std::optional<Vec> point(const Maze& maze, float place) const;
};

/// Slides a snake from where it was drawn to where a correction has put it. Each place along the
/// snake is pushed back to where it was, and the push then fades.
class Glide {
public:
    static constexpr float seconds_taken = 0.12F;

    /// Starts to slide the place `head` of `actual`, and all behind it, from the places of `drawn`
    /// that are `shift` farther on. If the two agree, any earlier glide goes on.
    void start(const Maze& maze, const Spine& drawn, const Spine& actual, float head, float shift,
               TimePoint now);

    void advance(TimePoint now) {
        if (running()) strength_ = 1 - ramp(0, seconds_taken, seconds(now - started_at_));
    }
    void stop() { strength_ = 0; }

    [[nodiscard]] bool running() const { return strength_ > 0; }

    /// Whether anything may be pushed in the cell whose centre is at this place.
    [[nodiscard]] bool moves(int place) const { return running() && real(place + 1) > rear_; }

    /// How far a place is pushed now, in cells.
    [[nodiscard]] Vec push(float place) const;

    /// No push is longer than this.
    [[nodiscard]] float reach() const { return reach_ * strength_; }

private:
    std::vector<Vec> pushes_;  // A few for each cell, from `head_` back.
    float head_ = 0;
    float rear_ = 0;  // Nothing behind this place is pushed.
    float reach_ = 0;
    float strength_ = 0;
    TimePoint started_at_;
};

}  // namespace serpiente
