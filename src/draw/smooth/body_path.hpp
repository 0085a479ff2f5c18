#pragma once

#include <cstdint>

#include "core/game.hpp"
#include "draw/paint/geometry.hpp"

namespace serpiente {

/// How a snake goes on past one side of a cell. At a `warp` it sinks into the next cell, and at a
/// `one_way_exit`, which is also a warp's other end, it stops in the middle of this one.
enum class Joint : std::uint8_t { neighbour, edge, portal, one_way_exit, warp };

constexpr bool sinks(Joint joint) { return joint == Joint::portal || joint == Joint::warp; }

/// The part of a snake's centre line that is in one cell.
///
/// Places along a snake are measured in steps: the centre of a cell is at the step on which the
/// head entered it. So a place never changes as the snake moves over it, and the middle of a snake
/// need not be painted again.
struct PathPiece {
    PathPiece(const Game& game, Cell at, const Track& through);

    /// How far the line reaches before and after the centre. Where it jumps, it runs on for the
    /// whole step, so that the snake is seen both leaving and arriving.
    [[nodiscard]] float reach_back() const;
    [[nodiscard]] float reach_on() const;

    [[nodiscard]] bool bends() const {
        return track.out != Direction::none && track.out != track.in;
    }

    Point cell;
    Track track;
    Joint before = Joint::neighbour;
    Joint after = Joint::neighbour;
};

/// The stretch of the centre line that a snake covers at this moment, from `tail` to `head`.
struct BodyPath {
    static constexpr float taper_length = 2.4F;

    float tail = 0;
    float head = 0;

    /// The point, in cells, that is `t` steps past the centre of a piece.
    [[nodiscard]] Vec point(const PathPiece& piece, float t) const;

    /// The body's radius there, in cells.
    [[nodiscard]] float radius(const PathPiece& piece, float t) const;

    /// 1, or less where the snake is shrinking into a portal or has yet to come out of an exit.
    [[nodiscard]] static float depth_scale(const PathPiece& piece, float t);
};

}  // namespace serpiente
