// The part of SnakeView that works out which pixels must be painted again.

#include "draw/smooth/snake_view.hpp"

namespace serpiente {

/// All the pixels that a piece has a part in.
Rect SnakeView::area_of(const PathPiece& piece) const {
    const Grid& grid = frame_.grid;
    Rect area = grid.rect(piece.cell);
    if (sinks(piece.before)) area = area | grid.rect(piece.cell - offset(piece.track.in));
    if (sinks(piece.after)) area = area | grid.rect(piece.cell + offset(piece.track.out));
    // A piece's round ends reach into its neighbours, and its shadow falls below it.
    for (const Direction way : {!piece.track.in, piece.track.out}) {
        const Point by{offset(way).x * grid.cell / 3, offset(way).y * grid.cell / 3};
        area = area | grid.rect(piece.cell).moved(by);
    }
    area.h += grid.cell / 8 + 1;
    // A bulge fills its cell, and so changes the shading of any body just above it.
    if (piece.track.ate) area = area | area.moved({0, -grid.cell / 8});
    return area.grown(1);
}

std::vector<Rect> SnakeView::moving_parts() const {
    const Grid& grid = frame_.grid;
    std::vector<Rect> parts;
    parts.reserve(front_.size() + 8);
    const auto add = [&](const PathPiece& piece) { parts.push_back(area_of(piece)); };
    for (const Head& head : heads_)
        parts.push_back(head.bounds().grown(face_.dazed ? grid.cell / 2 : 0));
    for (const PathPiece& piece : front_) {
        if (real(piece.track.entered) > path_.tail - 1) add(piece);
    }
    if (coil_left() > 0) parts.push_back(frame_.rect(snake().tail).grown(grid.cell));
    if (!snake().alive()) return parts;

    const bool front_is_whole_body = std::ssize(front_) >= snake().length;
    for (Cell cell = snake().tail; !front_is_whole_body && cell != snake().head;) {
        const PathPiece piece = piece_at(cell);
        if (real(piece.track.entered) - piece.reach_back() > path_.tail + BodyPath::taper_length)
            break;
        add(piece);
        cell = game().board().next_in_body(cell);
    }
    for (const PathPiece& piece : cut_off_) add(piece);
    if (snake().old_tail != snake().tail) add(vacated_piece());
    return parts;
}

void SnakeView::update_gradient(GameChange change, Damage& damage) {
    if (change != GameChange::stepped || (snake().alive() && snake().move.reshaped)) {
        gradient_.reset(game().body(snake()));
    } else if (snake().alive() && !snake().move.stands) {
        gradient_.advance(snake().head, snake().length);
    } else {
        return;
    }
    // On a very long snake the boundaries are far apart and lie among coils, and so cost more.
    const int level_count = snake().length < 200 ? 24 : 10;
    const int levels = slides() ? 0 : level_count;
    if (levels != gradient_.levels()) damage.add(frame_.grid.area());
    for (const Cell cell : gradient_.set_levels(front_.front().track.entered, levels)) {
        if (change != GameChange::stepped) break;
        const PathPiece piece = piece_at(cell);
        const bool spills = piece.track.ate || sinks(piece.before) || sinks(piece.after);
        damage.add(spills ? area_of(piece) : frame_.rect(cell).grown(1));
    }
}

}  // namespace serpiente
