#include "draw/smooth/portal_trails.hpp"

#include <utility>

#include "draw/smooth/portal_art.hpp"

namespace serpiente {
namespace {

constexpr int portal_lookahead = 5;  // In cells.
constexpr int most_trail_dots = 24;

}  // namespace

std::vector<Vec> PortalTrails::Trail::dots() const {
    const Vec from = Vec::of(portal);
    const Vec to = Vec::of(landing);
    const int gaps = std::min(rounded((to - from).length() / 0.8F), most_trail_dots);
    std::vector<Vec> places;
    for (int i = 1; i < gaps; ++i) places.push_back(mix(from, to, real(i) / real(gaps)));
    return places;
}

std::vector<PortalTrails::Trail> PortalTrails::find(const Frame& frame) {
    const Maze& maze = frame.game().maze();
    std::vector<Trail> trails;
    if (!maze.has_portals() || !frame.game().running()) return trails;
    for (const Snake& snake : frame.game().steered_snakes()) {
        if (!snake.alive() || !frame.scene.own[snake.id]) continue;
        Cell cell = snake.head;
        for (int i = 0; i < portal_lookahead && maze.tile(maze.point(cell)).is_floor(); ++i) {
            const Point ahead = maze.point(cell) + offset(snake.heading);
            cell = maze.next(cell, snake.heading);
            if (!maze.contains(ahead) || !maze.tile(ahead).is_portal()) continue;
            trails.push_back({ahead, maze.point(cell), snake.heading, maze.tile(ahead).letter()});
            break;
        }
    }
    return trails;
}

void PortalTrails::update(const Frame& frame, Damage& damage) {
    std::vector<Trail> trails = find(frame);
    const float unit = real(frame.grid.cell) * frame.magnification();
    if (trails == trails_ && frame.grid == grid_ && unit == unit_) return;
    trails_ = std::move(trails);
    grid_ = frame.grid;
    unit_ = unit;

    std::vector<Rect> places;
    for (const Trail& trail : trails_) {
        places.push_back(Rect::around(grid_.pixel(Vec::of(trail.landing)), 0.7F * unit_ + 1));
        for (const Vec place : trail.dots())
            places.push_back(Rect::around(grid_.pixel(place), 0.12F * unit_ + 1));
    }
    painted_.move_to(std::move(places), damage);
}

void PortalTrails::paint(Canvas canvas) const {
    for (const Trail& trail : trails_) {
        for (const Vec place : trail.dots())
            paint_trail_dot(Pen(canvas, grid_.pixel(place), unit_), trail.letter);
        paint_landing(
            Pen(canvas, grid_.pixel(Vec::of(trail.landing)), unit_, Vec::of(trail.heading).angle()),
            trail.letter);
    }
}

}  // namespace serpiente
