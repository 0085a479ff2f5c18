#include "core/reachability.hpp"

#include <algorithm>
#include <numeric>

namespace serpiente {
namespace {

/// Calls `visit` once for each other floor cell that is one step on from `from`.
void for_each_exit(const Maze& maze, Cell from, auto visit) {
    std::array<Cell, 4> seen{from, from, from, from};
    for (const Direction direction : all_directions) {
        const Cell to = maze.next(from, direction);
        if (std::ranges::find(seen, to) == seen.end() && maze.tile(to).is_floor()) visit(to);
        seen.at(ordinal(direction)) = to;
    }
}

/// Every step of a maze, backwards. One-way portals make this more than a look at the neighbours.
class Entrances {
public:
    explicit Entrances(const Maze& maze) : first_(maze.cell_count() + 1) {
        const auto for_each_step = [&](auto visit) {
            for (Cell from = 0; from < maze.cell_count(); ++from) {
                if (!maze.tile(from).is_floor()) continue;
                for_each_exit(maze, from, [&](Cell to) { visit(from, to); });
            }
        };
        for_each_step([&](Cell, Cell to) { ++first_[to]; });
        std::partial_sum(first_.begin(), first_.end(), first_.begin());
        sources_.resize(first_.back());
        for_each_step([&](Cell from, Cell to) { sources_[--first_[to]] = from; });
    }

    [[nodiscard]] std::span<const Cell> of(Cell cell) const {
        return std::span(sources_).subspan(first_[cell], first_[cell + 1] - first_[cell]);
    }

private:
    std::vector<std::uint32_t> first_;  // Where each cell's run begins in sources_.
    std::vector<Cell> sources_;
};

/// The seeds, and every cell that `for_each_neighbour` leads to from them.
CellSet flood(const Maze& maze, std::vector<Cell> pending, auto for_each_neighbour) {
    CellSet found(maze.cell_count());
    for (const Cell seed : pending) found[seed] = true;
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        for_each_neighbour(cell, [&](Cell other) {
            if (!found[other]) pending.push_back(other);
            found[other] = true;
        });
    }
    return found;
}

}  // namespace

CellSet reachable_from(const Maze& maze, std::span<const Start> starts,
                       std::optional<Cell> closed) {
    std::vector<Cell> heads;
    for (const Start& start : starts) heads.push_back(start.body.front());
    return flood(maze, heads, [&](Cell cell, auto visit) {
        for_each_exit(maze, cell, [&](Cell to) {
            if (to != closed) visit(to);
        });
    });
}

CellSet leading_to(const Maze& maze, Cell goal) {
    const Entrances entrances(maze);
    return flood(maze, {goal},
                 [&](Cell cell, auto visit) { std::ranges::for_each(entrances.of(cell), visit); });
}

CellSet food_cells(const Maze& maze, std::span<const Start> starts, std::optional<Cell> closed) {
    CellSet cells = reachable_from(maze, starts, closed);
    std::vector<Cell> removed;
    const auto remove_if_dead_end = [&](Cell cell) {
        if (!cells[cell]) return;
        int exits = 0;
        for_each_exit(maze, cell, [&](Cell to) { exits += cells[to] ? 1 : 0; });
        if (exits > 1) return;
        cells[cell] = false;
        removed.push_back(cell);
    };

    for (Cell cell = 0; cell < maze.cell_count(); ++cell) remove_if_dead_end(cell);
    if (removed.empty()) return cells;

    const Entrances entrances(maze);
    while (!removed.empty()) {
        const Cell cell = removed.back();
        removed.pop_back();
        std::ranges::for_each(entrances.of(cell), remove_if_dead_end);
    }
    return cells;
}

}  // namespace serpiente
