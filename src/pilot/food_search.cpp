#include "pilot/food_search.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <functional>
#include <utility>

namespace serpiente {
namespace {

using Visit = PathSearch::Visit;

/// An apple, and what has to be taken or pushed to get one.
constexpr std::array goal_kinds{ItemKind::food, ItemKind::key, ItemKind::crate};

/// These are worth a detour only if they can be reached in time.
constexpr std::array passing_kinds{ItemKind::extra, ItemKind::power};

bool is_passing(const Item& item) { return std::ranges::count(passing_kinds, item.kind) > 0; }

const Item* oldest_goal(const PlayerView& view) {
    for (const ItemKind kind : goal_kinds) {
        if (auto items = view.items(kind); !items.empty()) return &items.front();
    }
    return nullptr;
}

std::size_t count_goals(const PlayerView& view, std::size_t most) {
    std::ptrdiff_t count = 0;
    for (const ItemKind kind : goal_kinds)
        count += std::ranges::distance(view.items(kind) | std::views::take(most));
    return std::min(static_cast<std::size_t>(count), most);
}

/// For a search that found no item: the visit that is nearest to the oldest food, ignoring walls.
/// It is null unless the search stopped at its limit.
const Visit* nearest_to_food(const PlayerView& view, std::span<const Visit> visits,
                             std::size_t limit) {
    const Item* oldest = oldest_goal(view);
    if (visits.size() < limit || oldest == nullptr) return nullptr;
    const Point food = view.maze().point(oldest->cell);
    return &*std::ranges::min_element(visits.subspan(1), {}, [&](const Visit& visit) {
        const Point gap = view.maze().point(visit.step.cell) - food;
        return std::abs(gap.x) + std::abs(gap.y);
    });
}

/// For how many more steps some passing item will be on the board.
int longest_item_life(const PlayerView& view) {
    int life = 0;
    for (const ItemKind kind : passing_kinds) {
        for (const Item& item : view.items(kind)) life = std::max<int>(life, item.life);
    }
    return life;
}

}  // namespace

int item_value(const Lookahead& lookahead, Cell cell, int steps) {
    assert(steps >= 1);
    const PlayerView& view = lookahead.view();
    if (lookahead.is_meeting_place(cell)) return 1;
    const Item* met = view.item_met_at(cell);
    if (met == nullptr || met->flight != 0) return 0;
    const int limit = view.rules().step_limit;
    if (limit != 0 && view.steps() + steps > limit) return 0;

    if (!is_passing(*met)) return static_cast<int>(std::ranges::count(goal_kinds, met->kind));
    if (std::cmp_less(met->life, steps)) return 0;
    Item item = *met;
    item.life = static_cast<std::uint8_t>(item.life - (steps - 1));
    return meal_of(item, {.points = 1}).points;
}

Direction way_to_nearest_item(const Lookahead& lookahead, PathSearch& search,
                              const PathSearch::Options& options) {
    const PlayerView& view = lookahead.view();
    const Visit* goal = search.find(lookahead, options, [&](const Visit& visit) {
        return item_value(lookahead, visit.step.cell, visit.steps) > 0;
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
    std::size_t lasting_wanted = count_goals(view, count);
    int steps_to_expiry = longest_item_life(view);
    search.find(lookahead, options, [&](const Visit& visit) {
        if (const int value = item_value(lookahead, visit.step.cell, visit.steps); value > 0) {
            const Item* item = view.item_met_at(visit.step.cell);
            const bool expires = item != nullptr && is_passing(*item);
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
