#include "core/maze.hpp"

#include <algorithm>
#include <utility>

#include "core/chance.hpp"
#include "core/error.hpp"
#include "core/portals.hpp"

namespace serpiente {
namespace {

using std::to_string;

void check_grid(const Plan& plan) {
    for (int y = 0; const std::string& row : plan.rows()) {
        const int length = static_cast<int>(row.size());
        if (length != plan.width()) {
            throw MazeError(Fault::grid,
                            "this row has " + to_string(length) + " cells and the first has " +
                                to_string(plan.width()) +
                                "; make them equal, writing '.' for floor at the end of a row",
                            Point{std::min(length, plan.width()), y});
        }
        for (int x = 0; x < length; ++x) {
            if (!plan.tile(Point{x, y}).is_known())
                throw MazeError(Fault::grid, "this is not a tile", Point{x, y});
        }
        ++y;
    }
    if (std::min(plan.width(), plan.height()) < Maze::min_side ||
        std::max(plan.width(), plan.height()) > Maze::max_side) {
        throw MazeError(Fault::grid, "the grid is " + to_string(plan.width()) + "x" +
                                         to_string(plan.height()) +
                                         "; a maze is from 4x4 to 512x512 cells");
    }
}

std::vector<Start> place_starts(const Plan& plan) {
    std::vector<Start> starts;
    std::vector<Cell> taken;
    for (Cell head = 0; head < plan.cell_count(); ++head) {
        if (!plan.tile(head).is_start()) continue;
        Point p = plan.point(head);
        if (starts.size() == max_snakes) {
            throw MazeError(Fault::too_many_starts, "this is a seventh start; a maze has at most 6",
                            p);
        }
        Start start{.facing = plan.tile(head).facing()};
        for (Cell& part : start.body) {
            part = plan.cell(p);
            if (!plan.tile(p).is_floor()) {
                throw MazeError(Fault::start_has_no_room,
                                "a start needs two cells of floor behind it, for the snake's body",
                                plan.point(head));
            }
            if (std::ranges::count(taken, part) != 0) {
                throw MazeError(Fault::start_has_no_room,
                                "this start's snake would lie on another's; each needs the two "
                                "cells behind it to itself",
                                plan.point(head));
            }
            taken.push_back(part);
            p = plan.beside(p, !start.facing);
        }
        starts.push_back(start);
    }
    if (starts.empty()) {
        throw MazeError(Fault::no_start,
                        "the maze has no start; put one of ^ > v < where the snake's head begins");
    }
    return starts;
}

}  // namespace

std::vector<Start> find_starts(const Plan& plan) {
    check_grid(plan);
    const Portals checked(plan);
    return place_starts(plan);
}

Maze::Maze(std::vector<std::string> symbols)
    : Plan(std::move(symbols)), starts_(find_starts(*this)) {
    link_cells();

    Hash hash;
    hash.add_all(width(), height());
    for (const std::string& row : rows()) {
        for (const char symbol : row) hash.add_all(symbol);
    }
    fingerprint_ = hash.value();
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

}  // namespace serpiente
