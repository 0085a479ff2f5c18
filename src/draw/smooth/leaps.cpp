#include "draw/smooth/leaps.hpp"

namespace serpiente {

void Leaps::find_in(const Game& game, std::span<const Segment> body) {
    leaps_.clear();
    for (std::size_t i = 1; i < body.size(); ++i) note(game, body[i], body[i - 1]);
}

/// A warp's entrance is beside the body, and its exit is the cell where the snake ate.
void Leaps::note(const Game& game, const Segment& from, const Segment& to) {
    const Maze& maze = game.maze();
    const Cell ahead = maze.next(from.cell, from.track.out);
    if (ahead == to.cell) return;
    const Cell behind = maze.next(to.cell, !to.track.in);
    const bool in_portal = behind == from.cell;
    Leap leap{.landed = to.track.entered, .backwards = in_portal || !to.track.ate};
    if (!in_portal) {
        const Cell exit = leap.backwards ? from.cell : to.cell;
        const int look = game.board().item_at(exit).look;
        leap.holes = {{maze.point(exit), look},
                      {maze.point(leap.backwards ? behind : ahead), look}};
    }
    leaps_.push_back(std::move(leap));
}

void Leaps::forget_behind(int tail) {
    std::erase_if(leaps_, [&](const Leap& leap) { return leap.landed + 1 < tail; });
}

PathPiece Leaps::joined(PathPiece piece) const {
    for (const Leap& leap : leaps_) {
        if (piece.track.entered == leap.landed - 1) {
            if (leap.backwards) piece.after = Joint::one_way_exit;
            if (piece.after == Joint::neighbour) piece.after = Joint::warp;
        } else if (piece.track.entered == leap.landed) {
            if (!leap.backwards) piece.before = Joint::one_way_exit;
            if (piece.before == Joint::neighbour) piece.before = Joint::warp;
        }
    }
    return piece;
}

std::vector<WarpHole> Leaps::holes(const BodyPath& path) const {
    std::vector<WarpHole> open;
    for (const Leap& leap : leaps_) {
        for (WarpHole hole : leap.holes) {
            hole.size = ramp(1, 0, path.tail - real(leap.landed));
            open.push_back(hole);
        }
    }
    return open;
}

}  // namespace serpiente
