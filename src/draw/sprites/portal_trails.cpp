#include "draw/sprites/portal_trails.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace serpiente {
namespace {

/// Each letter's two ends, as rectangles of cells. The first is always a portal.
using PortalEnds = std::array<std::array<Rect, 2>, Tile::portal_letters>;

/// The rectangle of portal whose top left cell is `corner`.
Rect portal_from(const TileGrid& maze, Point corner) {
    const auto extent = [&](Point step) {
        int count = 0;
        for (Point p = corner;
             maze.contains(p) && maze.tile(p).symbol() == maze.tile(corner).symbol(); p = p + step)
            ++count;
        return count;
    };
    return {corner.x, corner.y, extent({1, 0}), extent({0, 1})};
}

PortalEnds find_portal_ends(const TileGrid& maze) {
    PortalEnds ends{};
    for_each_point({0, 0, maze.width(), maze.height()}, [&](Point p) {
        const Tile tile = maze.tile(p);
        if (!tile.is_portal() && !tile.is_exit()) return;
        auto& [first, second] = ends.at(static_cast<std::size_t>(tile.letter()));
        if (first.contains(p) || second.contains(p)) return;
        (tile.is_portal() && first.empty() ? first : second) = portal_from(maze, p);
    });
    return ends;
}

PortalTrail trail_between(int letter, Rect from, Rect to) {
    const Vec apart = to.centre() - from.centre();
    const Vec way = apart * (1 / std::hypot(apart.x, apart.y));
    const float to_edge =
        0.5F / std::max(std::abs(way.x) / real(from.w), std::abs(way.y) / real(from.h));
    return {letter, from.centre() - Vec{0.5F, 0.5F} + way * to_edge, way};
}

}  // namespace

std::vector<PortalTrail> portal_trails(const TileGrid& maze) {
    std::vector<PortalTrail> trails;
    for (int letter = 0; const auto& [first, second] : find_portal_ends(maze)) {
        if (!first.empty() && !second.empty()) {
            trails.push_back(trail_between(letter, first, second));
            if (maze.tile(second.corner()).is_portal())
                trails.push_back(trail_between(letter, second, first));
        }
        ++letter;
    }
    return trails;
}

void paint_trail(Canvas canvas, const Grid& grid, const PortalTrail& trail, Color color) {
    for (int dot = 0; dot < 4; ++dot) {
        const Vec middle = grid.pixel(trail.start + trail.way * (0.2F + 0.36F * real(dot)));
        const int side = std::max(1, grid.cell * (5 - dot) / 24);
        canvas.fill({rounded(middle.x) - side / 2, rounded(middle.y) - side / 2, side, side},
                    color.faded(0.9F - 0.12F * real(dot)));
    }
}

}  // namespace serpiente
