#include "pilot/escape.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace serpiente {
namespace {

/// The three steps that do the work of `stride` by way of the two cells at one side of it:
///
///     . .        ┌─┐
///     a─b        a b
std::array<Stride, 3> fold(const Maze& maze, Cell from, Stride stride, Direction side) {
    const Cell out = maze.next(from, side);
    const Cell along = maze.next(out, stride.direction);
    return {{{side, out}, {stride.direction, along}, {!side, maze.next(along, !side)}}};
}

}  // namespace

std::optional<Walk> Escapes::find(Future& future, const Scout::Options& options) {
    const auto is_on_track = [&](const Scout::Visit& at) { return future.is_own(at.stride.cell); };
    if (const Scout::Visit* end = scout_.search(future, options, is_on_track)) {
        return scout_.walk_to(*end);
    }
    if (scout_.visits().size() >= options.limit) return scout_.walk_to(scout_.visits().back());
    return dawdle(future, options);
}

/// Every shortest way meets the body too soon. This takes a long way to the part that leaves first.
std::optional<Walk> Escapes::dawdle(Future& future, const Scout::Options& options) {
    const Scout::Visit* porch = nullptr;
    Stride door;
    int opens = Future::never;
    for (const Scout::Visit& visit : scout_.visits().subspan(1)) {
        for (const Direction direction : all_directions) {
            const Cell cell = future.view().maze().next(visit.stride.cell, direction);
            if (direction == !visit.stride.direction || !future.is_own(cell)) continue;
            const int wait = future.wait(cell, options.margin) + visit.gained;
            if (wait > opens) continue;
            porch = &visit;
            door = {direction, cell};
            opens = wait;
        }
    }
    if (porch == nullptr || opens > room() + 1) return std::nullopt;

    Walk walk = scout_.walk_to(*porch);
    walk.push_back(door);
    walk = stretch(future, walk, static_cast<std::size_t>(opens), options.twist);
    if (options.wary && future.is_contested(walk.front().cell)) return std::nullopt;

    const int start = future.elapsed();
    const bool works = std::cmp_greater_equal(walk.size(), opens) && future.follow(walk);
    future.rewind(start);
    return works ? std::optional(walk) : std::nullopt;
}

Walk Escapes::stretch(const Future& future, const Walk& walk, std::size_t length, unsigned twist) {
    const Maze& maze = future.view().maze();
    taken_.resize(maze.cell_count());
    for (const Stride& stride : walk) taken_[stride.cell] = true;
    const auto is_spare = [&](Cell cell) {
        return !taken_[cell] && future.wait(cell) == 0 && future.gain(cell) == 0;
    };

    Walk done;
    Walk to_do(walk.rbegin(), walk.rend());
    const auto fold_next = [&] {
        const Stride last = done.empty() ? Stride{future.heading(), future.head()} : done.back();
        const Stride next = to_do.back();
        const Direction after = to_do.size() > 1 ? to_do.rbegin()[1].direction : Direction::none;
        for (unsigned i = 0; i < all_directions.size(); ++i) {
            const Direction side = all_directions[(i + twist) % all_directions.size()];
            if (!is_turn(next.direction, side) || side == !last.direction || side == after)
                continue;

            // Beside a portal, the third step need not come back to the walk.
            const auto [out, along, back] = fold(maze, last.cell, next, side);
            if (back.cell != next.cell || !is_spare(out.cell) || !is_spare(along.cell)) continue;
            taken_[out.cell] = taken_[along.cell] = true;
            to_do.pop_back();
            to_do.insert(to_do.end(), {back, along, out});
            return true;
        }
        return false;
    };

    while (!to_do.empty()) {
        if (done.size() + to_do.size() < length && fold_next()) continue;
        done.push_back(to_do.back());
        to_do.pop_back();
    }
    for (const Stride& stride : done) taken_[stride.cell] = false;
    return done;
}

}  // namespace serpiente
