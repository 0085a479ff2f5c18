#pragma once

#include <span>
#include <vector>

#include "draw/smooth/body_path.hpp"

namespace serpiente {

/// One end of a warp that a snake is passing through.
struct WarpHole {
    Point cell;
    int look = 0;    ///< That of the apples that were there.
    float size = 1;  ///< It closes behind the tail.
};

/// The places where a snake's next piece is not where the maze leads: it has warped, or has been
/// turned round in a warp or a one-way portal.
class Leaps {
public:
    void clear() { leaps_.clear(); }

    /// Starts again from a whole body, from head to tail.
    void find_in(const Game& game, std::span<const Segment> body);

    /// Notes the leap between two pieces that follow each other, if there is one.
    void note(const Game& game, const Segment& from, const Segment& to);

    /// Forgets those that are well behind a tail at this place.
    void forget_behind(int tail);

    /// Gives a piece the joints of any leaps to it or from it.
    [[nodiscard]] PathPiece joined(PathPiece piece) const;

    [[nodiscard]] std::vector<WarpHole> holes(const BodyPath& path) const;

private:
    struct Leap {
        int landed = 0;  // The `Track::entered` of the piece after it.
        bool backwards = false;
        std::vector<WarpHole> holes;
    };

    std::vector<Leap> leaps_;
};

}  // namespace serpiente
