#include "core/maze.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/portals.hpp"

namespace serpiente {
namespace {

void check_grid(const TileGrid& tiles) {
    for (int y = 0; const std::string& row : tiles.rows()) {
        const int length = static_cast<int>(row.size());
        if (length != tiles.width()) {
            throw MazeError(MazeFault::grid,
                            translatable("this row has {} cells and the first has {}; make them "
                                         "equal, writing '.' for floor at the end of a row",
                                         length, tiles.width()),
                            Point{std::min(length, tiles.width()), y});
        }
        for (int x = 0; x < length; ++x) {
            if (!tiles.tile(Point{x, y}).is_known())
                throw MazeError(MazeFault::grid, "this is not a tile", Point{x, y});
        }
        ++y;
    }
    if (std::min(tiles.width(), tiles.height()) < Maze::min_side ||
        std::max(tiles.width(), tiles.height()) > Maze::max_side) {
        throw MazeError(MazeFault::grid,
                        translatable("the grid is {}x{}; a maze is from 4x4 to 512x512 cells",
                                     tiles.width(), tiles.height()));
    }
}

std::vector<Start> place_starts(const TileGrid& tiles) {
    std::vector<Start> starts;
    std::vector<Cell> taken;
    for (Cell head = 0; head < tiles.cell_count(); ++head) {
        if (!tiles.tile(head).is_start()) continue;
        Point p = tiles.point(head);
        if (starts.size() == max_snakes) {
            throw MazeError(MazeFault::too_many_starts,
                            "this is a seventh start; a maze has at most 6", p);
        }
        Start start{.facing = tiles.tile(head).facing()};
        for (Cell& part : start.body) {
            part = tiles.cell(p);
            if (!tiles.tile(p).is_floor()) {
                throw MazeError(MazeFault::start_has_no_room,
                                "a start needs two cells of floor behind it, for the snake's body",
                                tiles.point(head));
            }
            if (std::ranges::count(taken, part) != 0) {
                throw MazeError(MazeFault::start_has_no_room,
                                "this start's snake would lie on another's; each needs the two "
                                "cells behind it to itself",
                                tiles.point(head));
            }
            taken.push_back(part);
            p = tiles.beside(p, !start.facing);
        }
        starts.push_back(start);
    }
    if (starts.empty()) {
        throw MazeError(MazeFault::no_start,
                        "the maze has no start; put one of ^ > v < where the snake's head begins");
    }
    return starts;
}

}  // namespace

std::vector<Start> find_starts(const TileGrid& tiles) {
    check_grid(tiles);
    const Portals checked(tiles);  // Its constructor throws if a portal is wrong.
    return place_starts(tiles);
}

Maze::Maze(std::vector<std::string> symbols)
    : TileGrid(std::move(symbols)), starts_(find_starts(*this)), wraps_(!has_outer_wall()) {
    Hash hash = Hash().add_all(width(), height());
    for (const std::string& row : rows()) hash.add_text(row);
    fingerprint_ = hash.value();

    next_.resize(cell_count());
    const Portals portals(*this);
    for (Cell from = 0; from < cell_count(); ++from) {
        const Point here = point(from);
        has_portals_ = has_portals_ || tile(here).is_portal();
        for (const Direction direction : all_directions) {
            Point to = beside(here, direction);
            if (tile(to).is_portal()) to = portals.landing(to, direction);
            next_[from][ordinal(direction)] = cell(to);
        }
    }
}

Point Maze::way_between(Cell from, Cell to) const {
    const auto shortest = [&](int way, int side) {
        if (!wraps_ || 2 * std::abs(way) <= side) return way;
        return way > 0 ? way - side : way + side;
    };
    const Point way = point(to) - point(from);
    return {shortest(way.x, width()), shortest(way.y, height())};
}

}  // namespace serpiente
