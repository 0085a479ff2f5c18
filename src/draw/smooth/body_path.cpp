#include "draw/smooth/body_path.hpp"

namespace serpiente {
namespace {

constexpr float body_radius = 0.37F;
constexpr float tip_radius = 0.15F;
constexpr float bulge = 0.13F;

Joint joint(const Maze& maze, Point cell, Direction side) {
    if (side == Direction::none) return Joint::neighbour;
    if (!maze.contains(cell + offset(side))) return Joint::edge;
    return maze.tile(cell + offset(side)).is_portal() ? Joint::portal : Joint::neighbour;
}

/// How much wider a meal makes the body, `t` steps past the centre of a piece.
float swelling(const PathPiece& piece, float t) {
    if (!piece.track.ate || std::abs(t) >= 0.5F) return 0;
    return (piece.bends() ? 0.75F : 1) * bulge * hump(t + 0.5F);
}

}  // namespace

PathPiece::PathPiece(const Game& game, Cell at, const Track& through)
    : cell(game.maze().point(at)),
      track(through),
      before(joint(game.maze(), cell, !through.in)),
      after(joint(game.maze(), cell, through.out)) {
    if (!game.maze().tile(cell).is_exit() || before != Joint::neighbour) return;
    const Track& behind = game.board().track(game.maze().cell(cell - offset(track.in)));
    if (behind.out != track.in || behind.entered != track.entered - 1) before = Joint::one_way_exit;
}

float PathPiece::reach_back() const {
    if (before == Joint::one_way_exit) return 0;
    return before == Joint::neighbour ? 0.5F : 1;
}

float PathPiece::reach_on() const {
    if (after == Joint::one_way_exit) return 0;
    return after == Joint::neighbour ? 0.5F : 1;
}

Vec BodyPath::point(const PathPiece& piece, float t) const {
    if (piece.after == Joint::one_way_exit) t = std::min(t, 0.F);
    const Vec centre = Vec::of(piece.cell);
    const Vec in = Vec::of(piece.track.in);
    if (!piece.bends()) return centre + in * std::max(t, -piece.reach_back());

    // A corner starts sharp under the head, rounds off as the head leaves, and sharpens again
    // under the tail. So both ends pass through the centre, and neither ever jumps.
    const Vec out = Vec::of(piece.track.out);
    const float here = real(piece.track.entered);
    const float fillet = std::min(
        {saturate(std::min(head - here, here - tail)) / 2, piece.reach_back(), piece.reach_on()});
    if (t <= -fillet) return centre + in * t;
    if (t >= fillet) return centre + out * t;
    const float s = (t + fillet) / (2 * fillet);
    // A bulge swells to the outside of a corner, so that the inside keeps its curve.
    const Vec outwards = (in - out) * (0.7F * fillet * swelling(piece, s - 0.5F));
    return centre + (out * (s * s) - in * ((1 - s) * (1 - s))) * fillet + outwards;
}

float BodyPath::radius(const PathPiece& piece, float t) const {
    const float to_go = 1 - saturate((real(piece.track.entered) - tail + t) / taper_length);
    float size = mix(body_radius, tip_radius, to_go * to_go);
    size += swelling(piece, t) * size / body_radius;
    return size * depth_scale(piece, t);
}

float BodyPath::depth_scale(const PathPiece& piece, float t) {
    const Joint joint = t < 0 ? piece.before : piece.after;
    if (joint == Joint::one_way_exit) return ramp(0.5F, 0, std::abs(t));
    if (joint == Joint::warp) return 1 - 0.8F * ramp(0.4F, 1.05F, std::abs(t));
    return joint == Joint::portal ? 1 - 0.55F * ramp(0.3F, 1, std::abs(t)) : 1;
}

}  // namespace serpiente
