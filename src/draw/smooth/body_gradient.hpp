#pragma once

#include <deque>
#include <vector>

#include "draw/smooth/body_path.hpp"

namespace serpiente {

/// The tones of a snake's body, from 0 at the head to 1 at the tail.
///
/// A short snake is painted whole on every frame, so its gradient is exact. A longer one has a few
/// levels of tone, too close to tell apart. Each boundary between them moves by about a cell a
/// step, and only those cells need painting, however long the snake is.
class BodyGradient {
public:
    /// Takes the cells of a whole body, from head to tail.
    void reset(const std::vector<Segment>& body);

    /// Adds the cell that the head has entered, and forgets what is past the tail.
    void advance(Cell head, int length);

    /// Sets `count` levels for a head at this place, and returns the cells whose tone has changed.
    /// If their number changes, so does every cell, and none is returned.
    std::vector<Cell> set_levels(int head, int count);

    /// The body's cells, from the head back.
    [[nodiscard]] const std::deque<Cell>& cells() const { return cells_; }

    /// 0 if the gradient is exact.
    [[nodiscard]] int levels() const { return static_cast<int>(boundaries_.size()); }

    /// The tone `t` steps past the centre of a piece.
    [[nodiscard]] float tone(const BodyPath& path, const PathPiece& piece, float t) const;

private:
    [[nodiscard]] float tone_after(int place) const;

    std::deque<Cell> cells_;       // From the head back.
    std::vector<int> boundaries_;  // The place where each level ends, from the head back.
};

}  // namespace serpiente
