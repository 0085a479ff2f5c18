#include "play/mirror_start.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/twists/mirror.hpp"

namespace serpiente {
namespace {

bool starts_clear_of_its_image(const Maze& maze) {
    const Start& start = maze.starts().front();
    const Point head = maze.point(start.body.front());
    const Point image = maze.point(maze.opposite(start.body.front()));
    const bool in_line = offset(start.facing).x != 0 ? head.y == image.y : head.x == image.x;
    return !in_line && mirror::has_room_to_start(maze);
}

/// Whether a snake fits with its head here, and has two steps to go before it must turn.
bool has_clear_run(const Maze& maze, Point head, Point forward) {
    return std::ranges::all_of(std::array{-2, -1, 0, 1, 2}, [&](int steps) {
        const Point p = head + Point{forward.x * steps, forward.y * steps};
        return maze.contains(p) && maze.tile(p).is_floor() && !maze.tile(p).is_exit();
    });
}

Maze with_only_start(const Maze& maze, Point head, Direction facing) {
    std::vector<std::string> rows = maze.rows();
    for (std::string& row : rows)
        std::ranges::replace_if(row, [](char symbol) { return Tile(symbol).is_start(); }, '.');
    rows.at(static_cast<std::size_t>(head.y)).at(static_cast<std::size_t>(head.x)) =
        Tile::start_symbols.at(ordinal(facing));
    return Maze(std::move(rows));
}

}  // namespace

std::shared_ptr<const Maze> with_start_for_mirror(std::shared_ptr<const Maze> maze) {
    if (starts_clear_of_its_image(*maze) || !mirror::is_symmetric(*maze)) return maze;
    const Start& start = maze->starts().front();
    const Point forward = offset(start.facing);
    for (const int lanes : {-2, 2, -3, 3, -1, 1, -4, 4}) {
        const Point head =
            maze->point(start.body.front()) + Point{forward.y * lanes, forward.x * lanes};
        if (!has_clear_run(*maze, head, forward)) continue;
        auto moved = std::make_shared<const Maze>(with_only_start(*maze, head, start.facing));
        if (starts_clear_of_its_image(*moved)) return moved;
    }
    return maze;
}

}  // namespace serpiente
