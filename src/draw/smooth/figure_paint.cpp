// The painting half of Figure; figure.cpp decides its pose.

#include "draw/smooth/figure.hpp"
#include "draw/smooth/pictures.hpp"
#include "draw/smooth/specimen.hpp"

namespace serpiente {

std::vector<Piece> Figure::pieces_near(Rect pixels) const {
    const Grid& grid = frame_.grid;
    // A piece spills over half of the next cell, and over all of it if that is a portal.
    const Rect near = pixels.grown(grid.cell * (has_portals_ ? 3 : 1) / 2 + 2);
    std::vector<Piece> pieces;
    for (const Segment& part : snake().remains) {
        if (grid.rect(game_->maze().point(part.cell)).touches(near))
            pieces.emplace_back(*game_, part.cell, part.track);
    }
    if (!snake().alive()) return pieces;

    grid.for_each_cell_in(near, [&](Point p) {
        const Cell cell = game_->maze().cell(p);
        const Track& track = game_->board().track(cell);
        if (game_->board().content(cell) == Content::snake && std::cmp_equal(track.owner, index_)) {
            pieces.emplace_back(*game_, cell, track);
        }
    });
    if (snake().old_tail != snake().tail) pieces.push_back(vacated_piece());
    return pieces;
}

void Figure::add_links(const Piece& piece, std::vector<Link>& links) const {
    const float centre = real(piece.track.entered);
    const float from = std::max(-piece.reach_back(), spine_.tail - centre);
    const float to = std::min(piece.reach_on(), spine_.head - centre);
    if (from > to) return;

    const Grid& grid = frame_.grid;
    const bool plain = !piece.bends() && !piece.track.ate && piece.before != Piece::Joint::portal &&
                       piece.after != Piece::Joint::portal;
    const int steps = plain ? 1 : std::clamp(grid.cell / 5, 2, 12);
    const auto bead = [&](float t) {
        return Bead{grid.pixel(spine_.point(piece, t)), spine_.radius(piece, t) * real(grid.cell)};
    };
    // Beads sit at fixed places in the cell, so that a piece keeps its pixels as an end nears it.
    const auto place = [&](int i) {
        return std::clamp(mix(-piece.reach_back(), piece.reach_on(), real(i) / real(steps)), from,
                          to);
    };
    for (int i = 0; i < steps; ++i) {
        if (place(i) < place(i + 1) || from == to)
            links.push_back({bead(place(i)), bead(place(i + 1))});
    }
}

void Figure::paint(Canvas canvas, const TubeLook& look, bool ghostly) const {
    const std::vector<Piece> pieces = pieces_near(canvas.clip());
    std::vector<Link> links;
    for (const Piece& piece : pieces) add_links(piece, links);
    for (const Head& head : heads_) {
        head.add_to(links);
        if (!ghostly) head.paint_tongue(canvas);
    }
    std::erase_if(links, [&](const Link& link) {
        return !link.bounds().grown(frame_.grid.cell / 4).touches(canvas.clip());
    });

    paint_tube(canvas, links, look);
    if (!ghostly && index_ == 0) paint_diamonds(canvas, look.skin.marks);
    if (!ghostly && has_marks(index_)) paint_marks(canvas, pieces, look.skin.marks);
    for (const Head& head : heads_) head.paint_face(canvas, look.skin, look.opacity);
    if (crashed_at_ && !ghostly && !frame_.reduced_motion) paint_stars(canvas);
}

/// Diamonds slide along the front of the first snake, shrinking to nothing where that front ends.
void Figure::paint_diamonds(Canvas canvas, Color color) const {
    constexpr float spacing = 0.8F;
    for (int i = 0; real(i) * spacing < front_length(); ++i) {
        const float behind = 0.95F + spacing * real(i);
        const float place = spine_.head - behind;
        const auto index = static_cast<std::size_t>(front_[0].track.entered - rounded(place));
        if (index >= front_.size() || place < spine_.tail + 0.25F) break;
        const float t = place - real(front_[index].track.entered);
        const float size = sliding(behind);
        if (const auto pen = pen_on(canvas, front_[index], t); pen && size > 0)
            paint_mark(pen->at({}, size), 0, i % 2 != 0, color);
    }
}

/// The marks that keep to the ground grow out from behind the head, or behind those that slide.
void Figure::paint_marks(Canvas canvas, std::span<const Piece> pieces, Color color) const {
    for (const Piece& piece : pieces) {
        const float centre = real(piece.track.entered);
        const float behind = spine_.head - centre;
        const float size =
            ramp(0.55F, 1, behind) * (1 - sliding(behind)) * ramp(0, 0.4F, centre - spine_.tail);
        if (size <= 0) continue;
        if (const auto pen = pen_on(canvas, piece, 0))
            paint_mark(pen->at({}, size), index_, piece.track.entered % 2 != 0, color);
    }
}

/// A pen that points along the body and whose unit is its radius; none if it could not show.
std::optional<Pen> Figure::pen_on(Canvas canvas, const Piece& piece, float t) const {
    const Vec centre = frame_.grid.pixel(spine_.point(piece, t));
    const float radius = spine_.radius(piece, t) * real(frame_.grid.cell);
    if (!Rect::around(centre, radius + 1).touches(canvas.clip())) return std::nullopt;
    const Vec along = spine_.point(piece, t + 0.05F) - spine_.point(piece, t - 0.05F);
    return Pen(canvas, centre, radius, along.angle());
}

void Figure::paint_stars(Canvas canvas) const {
    const float t = since_crash();
    const float size =
        0.34F * ramp(0.05F, 0.25F, t) * (1 - ramp(daze_seconds - 0.3F, daze_seconds, t));
    if (size <= 0) return;
    const Pen pen(canvas, head(), real(frame_.grid.cell));
    for (int i = 0; i < 3; ++i) {
        const Vec orbit = Vec::at_angle(5 * t + 2 * pi * real(i) / 3);
        paint_star(pen.at({0.68F * orbit.x, 0.3F * orbit.y - 0.55F},
                          size * (1.1F + 0.25F * orbit.y), 4 * t));
    }
}

}  // namespace serpiente
