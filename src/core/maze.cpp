#include "core/maze.hpp"

#include <algorithm>
#include <utility>

#include "core/chance.hpp"
#include "core/error.hpp"
#include "core/portals.hpp"

namespace serpiente {

using std::to_string;

Maze::Maze(std::vector<std::string> symbols) : Plan(std::move(symbols)) {
    check_grid();
    link_cells();
    place_starts();

    Hash hash;
    hash.add_all(width(), height());
    for (const std::string& row : rows()) {
        for (const char symbol : row) hash.add_all(symbol);
    }
    fingerprint_ = hash.value();
}

void Maze::check_grid() const {
    for (int y = 0; const std::string& row : rows()) {
        const int length = static_cast<int>(row.size());
        if (length != width()) {
            throw MazeError(Fault::grid,
                            "this row has " + to_string(length) + " cells and the first has " +
                                to_string(width()) + "; make them equal, writing '.' for floor " +
                                "at the end of a row",
                            Point{std::min(length, width()), y});
        }
        for (int x = 0; x < length; ++x) {
            if (!tile(Point{x, y}).is_known())
                throw MazeError(Fault::grid, "this is not a tile", Point{x, y});
        }
        ++y;
    }
    if (std::min(width(), height()) < min_side || std::max(width(), height()) > max_side) {
        throw MazeError(Fault::grid, "the grid is " + to_string(width()) + "x" +
                                         to_string(height()) +
                                         "; a maze is from 4x4 to 512x512 cells");
    }
}

void Maze::link_cells() {
    next_.resize(cell_count());
    const Portals portals(*this);
    for (Cell from = 0; from < cell_count(); ++from) {
        const Point here = point(from);
        for (const Direction direction : all_directions) {
            Point to = beside(here, direction);
            if (tile(to).is_portal()) to = portals.landing(to, direction);
            next_[from][ordinal(direction)] = cell(to);
        }
    }
}

void Maze::place_starts() {
    std::vector<Cell> taken;
    for (Cell head = 0; head < cell_count(); ++head) {
        if (!tile(head).is_start()) continue;
        Point p = point(head);
        if (starts_.size() == max_snakes) {
            throw MazeError(Fault::too_many_starts, "this is a seventh start; a maze has at most 6",
                            p);
        }
        Start start{.facing = tile(head).facing()};
        for (Cell& part : start.body) {
            part = cell(p);
            if (!tile(p).is_floor()) {
                throw MazeError(Fault::start_has_no_room,
                                "a start needs two cells of floor behind it, for the snake's body",
                                point(head));
            }
            if (std::ranges::count(taken, part) != 0) {
                throw MazeError(Fault::start_has_no_room,
                                "this start's snake would lie on another's; each needs the two "
                                "cells behind it to itself",
                                point(head));
            }
            taken.push_back(part);
            p = beside(p, !start.facing);
        }
        starts_.push_back(start);
    }
    if (starts_.empty()) {
        throw MazeError(Fault::no_start,
                        "the maze has no start; put one of ^ > v < where the snake's head begins");
    }
}

}  // namespace serpiente
