#pragma once

#include <memory>
#include <vector>

#include "core/field.hpp"
#include "core/game.hpp"

namespace serpiente {

/// An empty field, and the way on from each cell along a cycle through them all: to and fro along
/// the rows, and back by the first column. With a height that is even, the snake can follow it.
struct Course {
    std::shared_ptr<const Maze> maze;
    std::vector<Direction> way;

    explicit Course(Point size, bool wraps = false)
        : maze(std::make_shared<Maze>(empty_field(size, 1, wraps))), way(maze->cell_count()) {
        const Point shift = wraps ? Point{-1, -1} : Point{};
        for (int y = 1; y <= size.y; ++y) {
            for (int x = 1; x <= size.x; ++x)
                way[maze->cell(Point{x, y} + shift)] = way_from({x, y}, size);
        }
    }

    static Direction way_from(Point p, Point size) {
        using enum Direction;
        if (p.x == 1) return p.y == size.y ? right : down;
        if (p.y % 2 == 0) return p.x == size.x ? up : right;
        return p.x == 2 && p.y != 1 ? up : left;
    }

    void step(Game& game) const { game.step({way[game.snake(first_snake).head]}); }
};

}  // namespace serpiente
