#include "draw/smooth/twists/darkness.hpp"

#include <utility>

#include "app/ui/twist_signs.hpp"
#include "core/twists/dark.hpp"

namespace serpiente {
namespace {

constexpr float soft_edge = 0.5F;               // On each side of a light's radius, in cells.
constexpr float rim_width = soft_edge + 0.75F;  // A cell whose centre is farther in is all lit.

/// The maze can be read before the game starts, and night falls over the first steps.
float ground_share_of(const Frame& frame) {
    if (!is_in_darkness(frame.scene)) return 1;
    const float steps = real(frame.game().steps() - 1) + frame.scene.progress;
    return mix(0.5F, 0.12F, ramp(0, 4, steps));
}

}  // namespace

void Darkness::update(const Frame& frame, GameChange change, Damage& damage) {
    frame_ = frame;
    const float share = ground_share_of(frame);
    if (share != std::exchange(ground_share_, share)) damage.add(frame.grid.area());
    if (change != GameChange::none) {
        if (change != GameChange::corrected) last_sources_ = sources_;
        for (const Snake& snake : frame.game().snakes()) {
            const int light = snake.alive() ? snake.condition.light : 0;
            sources_[snake.id] = {snake.head, real(light) / dark::light_per_cell};
        }
        if (change == GameChange::replaced) last_sources_ = sources_;
    }

    const std::vector<Light> before = std::exchange(lights_, {});
    if (ground_share_ == 1) return;
    for (const Snake& snake : frame.game().snakes()) {
        add_head_light(last_sources_[snake.id], sources_[snake.id]);
        if (snake.alive()) add_lights_past_portals(snake);
    }
    if (lights_ != before) damage_changes(before, damage);
}

/// The light glides with a head. If the head has leapt, one light closes while another opens.
void Darkness::add_head_light(Source from, Source to) {
    const Maze& maze = frame_.game().maze();
    const float t = frame_.scene.progress;
    const Vec way = Vec::of(maze.way_between(from.cell, to.cell));
    const Vec end = Vec::of(maze.point(to.cell));
    if (way.length() <= 1) return add_light(end - way * (1 - t), mix(from.radius, to.radius, t));
    add_light(Vec::of(maze.point(from.cell)), from.radius * (1 - t * t));
    add_light(end, to.radius * std::sqrt(t));
}

void Darkness::add_lights_past_portals(const Snake& snake) {
    const Maze& maze = frame_.game().maze();
    for (const Cell cell : cells_near_head(maze, snake)) {
        if (Vec::of(maze.way_between(snake.head, cell)).length() > sources_[snake.id].radius)
            add_light(Vec::of(maze.point(cell)), 1);
    }
}

/// Where the maze's edges are open, a light also shines in from the opposite ones.
void Darkness::add_light(Vec centre, float radius) {
    if (radius <= 0) return;
    const bool wraps = frame_.game().maze().wraps();
    const Grid& grid = frame_.grid;
    for_each_point(wraps ? Rect{-1, -1, 3, 3} : Rect{0, 0, 1, 1}, [&](Point copy) {
        const Vec at = centre + Vec::of(Point{copy.x * grid.size.x, copy.y * grid.size.y});
        if (Rect::around(grid.pixel(at), (radius + soft_edge) * real(grid.cell))
                .touches(grid.area()))
            lights_.push_back({at.x, at.y, radius});
    });
}

/// A cell that stays all lit or all dark needs no painting, so a gliding light costs only its rim.
void Darkness::damage_changes(const std::vector<Light>& before, Damage& damage) const {
    const Grid& grid = frame_.grid;
    Rect run;  // Of changed cells in one row.
    const auto check_cell = [&](Point p) {
        const float then = depth_in(before, Vec::of(p));
        const float now = depth_in(lights_, Vec::of(p));
        if (std::min(then, now) > rim_width || std::max(then, now) < -rim_width) return;
        const Rect cell = grid.rect(p);
        if (cell.y != run.y || cell.x != run.right()) damage.add(std::exchange(run, {}));
        run = run | cell;
    };
    for (const std::vector<Light>* lights : {&before, &lights_}) {
        for (const auto& [x, y, radius] : *lights) {
            const float reach = (radius + soft_edge) * real(grid.cell);
            grid.for_each_cell_in(Rect::around(grid.pixel({x, y}), reach), check_cell);
        }
    }
    damage.add(run);
}

/// How far a place is inside the light that it is deepest in; negative if it is outside them all.
float Darkness::depth_in(const std::vector<Light>& lights, Vec place) {
    float depth = -2 * rim_width;
    for (const Light& light : lights) depth = std::max(depth, light.depth_of(place));
    return depth;
}

/// This runs for many pixels, so it takes a square root only for those on a light's soft edge.
inline float Darkness::brightness_in(const std::vector<Light>& lights, Vec place) {
    float brightness = 0;
    for (const auto& [x, y, radius] : lights) {
        const Vec way = place - Vec{x, y};
        const float inner = std::max(radius - soft_edge, 0.F);
        const float outer = radius + soft_edge;
        if (dot(way, way) < inner * inner) return 1;
        if (dot(way, way) < outer * outer)
            brightness = std::max(brightness, ramp(-soft_edge, soft_edge, radius - way.length()));
    }
    return brightness;
}

float Darkness::light_at(Vec place) const {
    return ground_share_ == 1 ? 1 : brightness_in(lights_, place);
}

/// An item that the rules have left in the dark fades as the light glides off it.
float Darkness::visibility(Cell cell) const {
    if (ground_share_ == 1) return 1;
    const Game& game = frame_.game();
    const float depth = depth_in(lights_, Vec::of(game.maze().point(cell)));
    if (depth < -rim_width) return 0;
    return dark::is_lit(game.snakes(), game.maze(), cell) ? 1 : ramp(0, soft_edge, depth);
}

void Darkness::paint(Canvas canvas, const Image& ground, Point corner, Color shade) const {
    if (ground_share_ == 1) return;
    const Grid& grid = frame_.grid;
    const float cells_per_pixel = 1 / real(grid.cell);
    std::vector<Light> near;
    grid.for_each_cell_in(canvas.clip(), [&](Point cell) {
        if (depth_in(lights_, Vec::of(cell)) > rim_width) return;
        near.clear();
        for (const Light& light : lights_) {
            if (light.depth_of(Vec::of(cell)) >= -rim_width) near.push_back(light);
        }
        for_each_point(grid.rect(cell) & canvas.clip(), [&](Point p) {
            const Point on_board = p - grid.origin;
            const Vec place =
                (Vec::of(on_board) + Vec{0.5F, 0.5F}) * cells_per_pixel - Vec{0.5F, 0.5F};
            const float brightness = brightness_in(near, place);
            if (brightness >= 1) return;
            const Color dim = mix(shade, ground.at(p - corner), ground_share_);
            Color& pixel = canvas.at(p.x, p.y);
            pixel = brightness > 0 ? mix(dim, pixel, brightness) : dim;
        });
    });
}

}  // namespace serpiente
