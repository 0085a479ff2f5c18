#include "pilot/food_search.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <functional>
#include <utility>

namespace serpiente {
namespace {

using Visit = PathSearch::Visit;

/// For a search that found no item: the visit that is nearest to the oldest food, ignoring walls.
/// It is null unless the search stopped at its limit.
const Visit* nearest_to_food(const PlayerView& view, std::span<const Visit> visits,
                             std::size_t limit) {
    if (visits.size() < limit || view.food().empty()) return nullptr;
    const Point food = view.maze().point(view.food().front().cell);
    return &*std::ranges::min_element(visits.subspan(1), {}, [&](const Visit& visit) {
        const Point gap = view.maze().point(visit.step.cell) - food;
        return std::abs(gap.x) + std::abs(gap.y);
    });
}

/// For how many more steps some item with a limited life will be on the board.
int longest_item_life(const Board& board) {
    int life = 0;
    for (const ItemKind kind : item_kinds) {
        if (!board.items(kind).empty()) life = std::max<int>(life, board.items(kind).back().life);
    }
    return life;
}

}  // namespace

int item_value(const PlayerView& view, Cell cell, int steps) {
    assert(steps >= 1);
    if (view.board().content(cell) != Content::item) return 0;
    const int limit = view.rules().step_limit;
    if (limit != 0 && view.steps() + steps > limit) return 0;

    Item item = view.board().item_at(cell);
    if (item.life != 0) {
        if (std::cmp_less(item.life, steps)) return 0;
        item.life = static_cast<std::uint8_t>(item.life - (steps - 1));
    }
    return meal_of(item, {.points = 1}).points;
}

Direction way_to_nearest_item(const Lookahead& lookahead, PathSearch& search,
                              const PathSearch::Options& options) {
    const PlayerView& view = lookahead.view();
    const Visit* goal = search.find(lookahead, options, [&](const Visit& visit) {
        return item_value(view, visit.step.cell, visit.steps) > 0;
    });
    if (goal == nullptr) goal = nearest_to_food(view, search.visits(), options.limit);
    return goal == nullptr ? Direction::none : search.walk_to(*goal).front().direction;
}

std::vector<Walk> walks_to_best_items(const Lookahead& lookahead, PathSearch& search,
                                      const PathSearch::Options& options, std::size_t count) {
    struct Candidate {
        Visit visit;
        int value_per_step;
    };
    std::vector<Candidate> found;

    // The search goes on until it has the nearest lasting items, and any that is about to expire.
    const PlayerView& view = lookahead.view();
    std::size_t lasting_wanted = std::min(count, view.food().size());
    int steps_to_expiry = longest_item_life(view.board());
    search.find(lookahead, options, [&](const Visit& visit) {
        if (const int value = item_value(view, visit.step.cell, visit.steps); value > 0) {
            const bool expires = view.board().item_at(visit.step.cell).life != 0;
            if (expires || lasting_wanted > 0)
                found.push_back({visit, value * 100'000 / visit.steps});
            if (expires) steps_to_expiry = 0;
            if (!expires && lasting_wanted > 0) --lasting_wanted;
        }
        return lasting_wanted == 0 && visit.steps >= steps_to_expiry;
    });
    if (found.empty()) {
        const Visit* nearest = nearest_to_food(view, search.visits(), options.limit);
        if (nearest != nullptr) return {search.walk_to(*nearest)};
    }

    std::ranges::stable_sort(found, std::greater{}, &Candidate::value_per_step);
    std::vector<Walk> walks;
    for (const Candidate& candidate : found) {
        if (walks.size() < count) walks.push_back(search.walk_to(candidate.visit));
    }
    return walks;
}

}  // namespace serpiente
