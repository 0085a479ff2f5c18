#include "core/fair_starts.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

namespace serpiente {
namespace {

using Starts = std::vector<Start>;

constexpr double fair_enough = 0.9;
constexpr int least_start_gap = 6;    // A start is not moved closer than this to another,
constexpr int least_clear_ahead = 4;  // nor to where it has fewer cells of floor ahead.

/// The size of each start's territory, in sixtieths of a cell, since up to six may share one.
std::vector<std::int64_t> territories(const Maze& maze, std::span<const Start> starts) {
    struct Claim {
        int distance = 0;
        unsigned owners = 0;  // One bit for each start.
    };
    std::vector<Claim> claims(maze.cell_count());
    std::vector<Cell> queue;
    for (const Start& start : starts) {
        claims[start.body.front()].owners = 1U << queue.size();
        queue.push_back(start.body.front());
    }

    std::vector<std::int64_t> sizes(starts.size());
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const auto [distance, owners] = claims[queue[i]];
        for (std::size_t owner = 0; owner < sizes.size(); ++owner) {
            if ((owners >> owner & 1U) != 0) sizes[owner] += 60 / std::popcount(owners);
        }
        for (const Direction direction : all_directions) {
            const Cell next = maze.next(queue[i], direction);
            if (claims[next].owners == 0 && maze.tile(next).is_floor()) {
                claims[next].distance = distance + 1;
                queue.push_back(next);
            }
            if (claims[next].distance == distance + 1) claims[next].owners |= owners;
        }
    }
    return sizes;
}

/// The distance, along rows and columns, between the two closest heads.
int smallest_gap(const Maze& maze, const Starts& starts) {
    int gap = std::numeric_limits<int>::max();
    for (std::size_t i = 0; i < starts.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Point d = maze.point(starts[i].body.front()) - maze.point(starts[j].body.front());
            gap = std::min(gap, std::abs(d.x) + std::abs(d.y));
        }
    }
    return gap;
}

/// The sum of the squares of the territories, which falls whenever a larger gives to a smaller.
std::int64_t unevenness(const Maze& maze, const Starts& starts) {
    const std::vector<std::int64_t> sizes = territories(maze, starts);
    return std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), std::int64_t{0});
}

/// The start moved by `shift`, if there is plain floor under it and ahead of it there.
std::optional<Start> shifted(const Maze& maze, Start start, Point shift) {
    const Point forwards = offset(start.facing);
    Point p = maze.point(start.body.back()) + shift;
    for (std::size_t i = 0; i < start.body.size() + least_clear_ahead; ++i, p = p + forwards) {
        if (!maze.contains(p) || !maze.tile(p).is_floor() || maze.tile(p).is_exit()) return {};
        if (i < start.body.size()) start.body.at(start.body.size() - 1 - i) = maze.cell(p);
    }
    return start;
}

/// Every way of moving one start by `stride` cells.
std::vector<Starts> variations(const Maze& maze, const Starts& starts, int stride) {
    const int least_gap = std::min(least_start_gap, smallest_gap(maze, starts));
    std::vector<Starts> found;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        for (const Direction direction : all_directions) {
            const Point way = offset(direction);
            const auto moved = shifted(maze, starts[i], {way.x * stride, way.y * stride});
            if (!moved) continue;
            Starts varied = starts;
            varied[i] = *moved;
            if (smallest_gap(maze, varied) >= least_gap) found.push_back(std::move(varied));
        }
    }
    return found;
}

Maze with_starts(const Maze& maze, const Starts& starts) {
    std::vector<std::string> rows = maze.rows();
    const auto head_of = [&](const Start& start) -> char& {
        const Point p = maze.point(start.body.front());
        return rows[static_cast<std::size_t>(p.y)][static_cast<std::size_t>(p.x)];
    };
    for (const Start& start : maze.starts()) head_of(start) = '.';
    for (const Start& start : starts) head_of(start) = Tile::start_symbols[ordinal(start.facing)];
    return Maze(std::move(rows));
}

}  // namespace

double fairness(const Maze& maze, std::span<const Start> starts) {
    const auto [least, most] = std::ranges::minmax(territories(maze, starts));
    return static_cast<double>(least) / static_cast<double>(most);
}

Maze with_fairest_starts(const Maze& maze, int snakes) {
    Starts best;
    std::pair<double, int> best_score;
    for (unsigned subset = 1; subset < 1U << maze.starts().size(); ++subset) {
        if (std::popcount(subset) != snakes) continue;
        Starts chosen;
        for (unsigned i = 0; const Start& start : maze.starts()) {
            if ((subset >> i++ & 1U) != 0) chosen.push_back(start);
        }
        const std::pair score(fairness(maze, chosen), smallest_gap(maze, chosen));
        if (score > best_score) {
            best_score = score;
            best = std::move(chosen);
        }
    }
    return with_starts(maze, best);
}

Maze with_starts_evened_out(const Maze& maze, Cell most_cells_measured) {
    Starts starts(maze.starts().begin(), maze.starts().end());
    int stride = std::max(2, std::max(maze.width(), maze.height()) / 12);
    Cell measured = 0;
    while (stride > 0 && measured < most_cells_measured && fairness(maze, starts) < fair_enough) {
        const std::int64_t before = unevenness(maze, starts);
        std::int64_t best = before;
        for (const Starts& varied : variations(maze, starts, stride)) {
            const std::int64_t score = unevenness(maze, varied);
            measured += maze.cell_count();
            if (score >= best) continue;
            best = score;
            starts = varied;
        }
        if (best == before) stride /= 2;
    }
    return with_starts(maze, starts);
}

}  // namespace serpiente
