#include "pilot/health_search.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <tuple>

namespace serpiente {

/// This is Dijkstra's search, in which a step costs the health that it takes.
HealthSearch::Outlook HealthSearch::judge(const Lookahead& lookahead, int limit) {
    constexpr int comfortable_health = 25;
    const PlayerView& view = lookahead.view();
    const Rules& rules = view.rules();
    if (!rules.has_health()) return {};

    const auto has_food = [&](Cell cell) { return view.item_at(cell) != nullptr; };
    const auto hurts = [&](Cell cell) { return view.is_hazard(cell) && !has_food(cell); };
    const auto cost_of = [&](Cell cell) { return rules.health_cost(hurts(cell)); };

    // Ties are broken in full, so that every standard library gives the same result.
    const auto order = [](const Visit& one) {
        return std::tuple(one.cost, one.steps, one.step.cell, one.step.direction);
    };

    is_visited_.resize(view.maze().cell_count());
    open_.assign(1, {cost_of(lookahead.head()), 1, {lookahead.heading(), lookahead.head()}});
    std::optional<int> steps_to_safe_cell;
    int cost_of_food = rules.health;  // If there is none in reach.
    while (!open_.empty() && std::ssize(visited_) < limit) {
        std::ranges::pop_heap(open_, std::greater{}, order);
        const Visit here = open_.back();
        open_.pop_back();
        if (is_visited_[here.step.cell]) continue;
        is_visited_[here.step.cell] = true;
        visited_.push_back(here.step.cell);

        if (!steps_to_safe_cell && !hurts(here.step.cell)) steps_to_safe_cell = here.steps;
        if (has_food(here.step.cell)) {
            cost_of_food = here.cost;
            break;
        }
        for (const Direction direction : all_directions) {
            const auto cell = lookahead.next(here.step, direction);
            if (!cell || lookahead.steps_until_free(*cell) > here.steps) continue;
            open_.push_back({here.cost + cost_of(*cell), here.steps + 1, {direction, *cell}});
            std::ranges::push_heap(open_, std::greater{}, order);
        }
    }
    for (const Cell cell : visited_) is_visited_[cell] = false;
    visited_.clear();

    constexpr int most_hazard_steps = 8;  // No snake outlives more.
    const int health_at_food = view.self().condition.health - std::min(cost_of_food, rules.health);
    return {.hunger = std::max(comfortable_health - health_at_food, 0),
            .hazard_steps =
                std::min(steps_to_safe_cell.value_or(most_hazard_steps) - 1, most_hazard_steps)};
}

}  // namespace serpiente
