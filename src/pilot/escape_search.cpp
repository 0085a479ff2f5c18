#include "pilot/escape_search.hpp"

#include <array>
#include <utility>

namespace serpiente {
namespace {

/// The three steps that do the work of `step` by way of the two cells at one side of it:
///
///     . .        ┌─┐
///     a─b        a b
std::array<WalkStep, 3> fold(const Maze& maze, Cell from, WalkStep step, Direction side) {
    const Cell out = maze.next(from, side);
    const Cell along = maze.next(out, step.direction);
    return {{{side, out}, {step.direction, along}, {!side, maze.next(along, !side)}}};
}

}  // namespace

std::optional<Walk> EscapeSearch::find(Lookahead& lookahead, const PathSearch::Options& options) {
    const auto is_on_body = [&](const auto& visit) { return lookahead.is_own(visit.step.cell); };
    if (const auto* end = search_.find(lookahead, options, is_on_body))
        return search_.walk_to(*end);
    if (search_.visits().size() >= options.limit) return search_.walk_to(search_.visits().back());
    return find_slow_escape(lookahead, options);
}

int EscapeSearch::room(Lookahead& lookahead, int limit) {
    if (find(lookahead, {.limit = static_cast<std::size_t>(limit)})) return limit;
    return static_cast<int>(search_.visits().size()) - 1;
}

/// For when every shortest way meets the body too soon: a long way to the part that leaves first.
std::optional<Walk> EscapeSearch::find_slow_escape(Lookahead& lookahead,
                                                   const PathSearch::Options& options) {
    const PathSearch::Visit* beside_body = nullptr;
    WalkStep onto_body;
    int soonest = Lookahead::never;
    for (const PathSearch::Visit& visit : search_.visits().subspan(1)) {
        for (const Direction direction : all_directions) {
            const Cell cell = lookahead.view().maze().next(visit.step.cell, direction);
            if (direction == !visit.step.direction || !lookahead.is_own(cell)) continue;
            const int wait = lookahead.steps_until_free(cell, options.margin) + visit.growth;
            if (wait > soonest) continue;
            beside_body = &visit;
            onto_body = {direction, cell};
            soonest = wait;
        }
    }
    if (beside_body == nullptr || soonest > std::ssize(search_.visits())) return std::nullopt;

    Walk walk = search_.walk_to(*beside_body);
    walk.push_back(onto_body);
    walk = lengthen(lookahead, walk, soonest, options.first_direction);
    if (options.avoid_heads && lookahead.is_contested(walk.front().cell)) return std::nullopt;
    if (std::ssize(walk) < soonest || !lookahead.can_walk(walk)) return std::nullopt;
    return walk;
}

Walk EscapeSearch::lengthen(const Lookahead& lookahead, const Walk& walk, int length,
                            unsigned first_side) {
    const Maze& maze = lookahead.view().maze();
    taken_.resize(maze.cell_count());
    for (const WalkStep& step : walk) taken_[step.cell] = true;
    const auto is_spare = [&](Cell cell) {
        return !taken_[cell] && lookahead.steps_until_free(cell) == 0 &&
               lookahead.growth_at(cell) == 0;
    };

    Walk done;
    Walk to_do(walk.rbegin(), walk.rend());
    const auto fold_next = [&] {
        const WalkStep last =
            done.empty() ? WalkStep{lookahead.heading(), lookahead.head()} : done.back();
        const WalkStep next = to_do.back();
        const Direction after = to_do.size() > 1 ? to_do.rbegin()[1].direction : Direction::none;
        for (unsigned i = 0; i < all_directions.size(); ++i) {
            const Direction side = all_directions[(i + first_side) % all_directions.size()];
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
        if (std::cmp_less(done.size() + to_do.size(), length) && fold_next()) continue;
        done.push_back(to_do.back());
        to_do.pop_back();
    }
    for (const WalkStep& step : done) taken_[step.cell] = false;
    return done;
}

}  // namespace serpiente
