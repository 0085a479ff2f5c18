// The painting half of SnakeView; snake_view.cpp decides its pose.

#include <algorithm>
#include <cmath>

#include "draw/smooth/pictures.hpp"
#include "draw/smooth/skins.hpp"
#include "draw/smooth/snake_swatch.hpp"
#include "draw/smooth/snake_view.hpp"

namespace serpiente {
namespace {

/// So many straight parts keep within a fifth of a pixel of a bend.
int steps_round_bend(int cell) {
    return std::clamp(std::min(cell / 5, rounded(0.9F * std::sqrt(real(cell)))), 2, 12);
}

}  // namespace

std::vector<PathPiece> SnakeView::pieces_near(Rect pixels) const {
    const Grid& grid = frame_.grid;
    // A piece spills over half of the next cell, and over all of it if that is a portal.
    const Rect near = pixels.grown(grid.cell * (has_portals_ ? 3 : 1) / 2 + 2 + glide_reach());
    std::vector<PathPiece> pieces;
    for (const Segment& part : snake().remains) {
        if (frame_.rect(part.cell).touches(near))
            pieces.push_back(leaps_.joined({game(), part.cell, part.track}));
    }
    if (!snake().alive()) return pieces;

    grid.for_each_cell_in(near, [&](Point p) {
        const Cell cell = game().maze().cell(p);
        if (game().board().content(cell) == Content::snake &&
            game().board().track(cell).owner == id_)
            pieces.push_back(piece_at(cell));
    });
    if (snake().old_tail != snake().tail) pieces.push_back(vacated_piece());
    pieces.insert(pieces.end(), cut_off_.begin(), cut_off_.end());
    // From the tail to the head is the order in which a tube is quickest to paint.
    std::ranges::stable_sort(pieces, {},
                             [](const PathPiece& piece) { return piece.track.entered; });
    return pieces;
}

/// Adds what the snake covers of a piece, from its tail as far as the place `end`.
void SnakeView::add_capsules(const PathPiece& piece, float end, const Skin& skin,
                             std::vector<Capsule>& capsules) const {
    const float centre = real(piece.track.entered);
    const float from = std::max(-piece.reach_back(), path_.tail - centre);
    const float to = std::min(piece.reach_on(), end - centre);
    if (from > to) return;

    const Grid& grid = frame_.grid;
    const bool straight = !piece.bends() && !piece.track.ate && !sinks(piece.before) &&
                          !sinks(piece.after) && !glide_.moves(piece.track.entered);
    const int steps = straight ? 1 : steps_round_bend(grid.cell);
    const auto circle = [&](float t) {
        return Circle{grid.pixel(point_on(piece, t)), path_.radius(piece, t) * real(grid.cell),
                      color_along(skin, gradient_.tone(path_, piece, t))};
    };
    // Circles sit at fixed places in the cell, so that a piece keeps its pixels as an end nears it.
    const auto place = [&](int i) {
        return std::clamp(mix(-piece.reach_back(), piece.reach_on(), real(i) / real(steps)), from,
                          to);
    };
    Circle last = circle(place(0));
    for (int i = 1; i <= steps; ++i) {
        if (place(i - 1) == place(i) && from != to) continue;
        const Circle next = circle(place(i));
        capsules.push_back({last, next});
        last = next;
    }
}

/// Whether a head, or the coil or stars that reach further than one, may show there.
bool SnakeView::has_more_than_body_in(Rect pixels) const {
    const auto shows = [&](const Head& head) { return head.bounds().touches(pixels); };
    return crashed_at_ || coil_left() > 0 || std::ranges::any_of(heads_, shows);
}

void SnakeView::paint(Canvas canvas, const TubeStyle& style, bool faded) const {
    const std::vector<PathPiece> pieces = pieces_near(canvas.clip());
    if (pieces.empty() && !has_more_than_body_in(canvas.clip())) return;
    std::vector<Capsule> capsules;
    capsules.reserve(4 * pieces.size());
    for (const PathPiece& piece : pieces) add_capsules(piece, path_.head, style.skin, capsules);
    const bool raised = !faded && head_scale() > 1.3F;
    if (!raised) {
        for (const Head& head : heads_) {
            head.add_to(capsules, style.skin);
            if (!faded) head.paint_tongue(canvas);
        }
    }

    paint_coil(canvas, style);
    paint_tube(canvas, capsules, style);
    if (!faded || style.skin.marks != style.skin.body) paint_marks(canvas, pieces, style);
    if (!faded) paint_stone(canvas, pieces, style);
    if (raised) paint_raised_heads(canvas, style);
    for (const Head& head : heads_) head.paint_face(canvas, style.skin, style.opacity);
    if (crashed_at_ && !faded && !frame_.reduced_motion) paint_stars(canvas);
}

/// From 1, for a snake that is all on one cell, to 0 when it has come out to its starting length.
float SnakeView::coil_left() const {
    return game().rules().battlesnake ? saturate(1 - path_.head / (start_length - 1)) : 0;
}

/// What has yet to leave the first cell lies round it, and winds in as the head moves away.
void SnakeView::paint_coil(Canvas canvas, TubeStyle style) const {
    const float left = coil_left();
    if (left == 0) return;
    constexpr int parts = 20;
    const Vec centre = frame_.rect(snake().tail).centre();
    const float cell = real(frame_.grid.cell) * std::sqrt(left);
    Direction facing =
        snake().alive() ? game().board().track(snake().tail).in : snake().remains.back().track.in;
    if (snake().is_coiled()) facing = frame_.scene.facing(snake());
    const auto circle = [&](int part) {
        const float t = real(part) / parts;
        const Vec way = Vec::at_angle(Vec::of(facing).angle() + pi / 4 + 1.4F * pi * t * left);
        const float reach = mix(0.32F, 0.72F, t * t);
        return Circle{centre + (way * reach - Vec::of(facing) * 0.16F) * cell,
                      mix(0.27F, 0.08F, t * t) * cell, color_along(style.skin, 0.2F + 0.5F * t)};
    };
    std::vector<Capsule> capsules;
    capsules.reserve(parts);
    for (int part = 0; part < parts; ++part) capsules.push_back({circle(part), circle(part + 1)});
    style.markings = Markings::plain;
    paint_tube(canvas, capsules, style);
}

/// Where cells are small, a head lies over the coils beside it, and has a halo to be found by.
void SnakeView::paint_raised_heads(Canvas canvas, const TubeStyle& style) const {
    for (const Head& head : heads_) {
        if (!head.bounds().touches(canvas.clip())) continue;
        std::vector<Capsule> capsules;
        head.add_to(capsules, style.skin);
        head.paint_halo(canvas, white.faded(0.85F));
        head.paint_tongue(canvas);
        paint_tube(canvas, capsules, style);
    }
}

/// There is a mark for each cell. Those that do not slide grow out from behind the head.
void SnakeView::paint_marks(Canvas canvas, std::span<const PathPiece> pieces,
                            const TubeStyle& style) const {
    const int first = slides() ? rounded(path_.head) : 0;
    const float t = slides() ? path_.head - real(first) : 0;
    for (const PathPiece& piece : pieces) {
        const float place = real(piece.track.entered) + t;
        const float size = ramp(0.55F, 1, path_.head - place) * ramp(0, 0.4F, place - path_.tail);
        const auto pen = size > 0 ? pen_on(canvas, piece, t) : std::nullopt;
        if (!pen) continue;
        paint_mark(pen->at({}, size), style.markings, style.skin.marks.faded(style.opacity));
        if (style.skin.scheme == ColorScheme::metal && style.opacity == 1 &&
            (piece.track.entered - first) % 2 != 0)
            paint_sparkle(pen->at({}, size));
    }
}

/// A pen that points along the body and whose unit is its radius; none if it could not show.
std::optional<Pen> SnakeView::pen_on(Canvas canvas, const PathPiece& piece, float t) const {
    const Vec centre = frame_.grid.pixel(point_on(piece, t));
    const float radius = path_.radius(piece, t) * real(frame_.grid.cell);
    if (!Rect::around(centre, radius + 1).touches(canvas.clip())) return std::nullopt;
    const Vec along = point_on(piece, t + 0.05F) - point_on(piece, t - 0.05F);
    return Pen(canvas, centre, radius, along.angle());
}

void SnakeView::paint_stars(Canvas canvas) const {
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
