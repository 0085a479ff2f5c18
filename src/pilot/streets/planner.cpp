#include "pilot/streets/planner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "pilot/streets/first_routes.hpp"

namespace serpiente::streets {
namespace {

constexpr double work_per_attempt = 40;
constexpr double work_per_step = 5;
constexpr double work_per_cell = 7;  // For all that a plan does before it searches.

/// Search pays most where a route has many choices, on a large field that is getting full.
double budget_for(const Trail& trail, std::uint32_t forks) {
    if (forks == 0) return 0;
    const double area = trail.map().area();
    const double fill = trail.length() / area;
    const double wanted = (forks + 2) * area * std::sqrt(area) * (1 + 14 * fill * fill);
    return std::min(wanted, Planner::most_work - work_per_cell * area);
}

}  // namespace

Planner::Planner(const StreetMap& map, double effort)
    : effort_(effort), trail_(map), judge_(map), detours_(trail_, dice_) {}

Route Planner::plan(std::span<const Place> body, std::span<const Place> food) {
    const StreetMap& map = trail_.map();
    const Weights weights = weights_for(map.size(), static_cast<double>(body.size()) / map.area());
    trail_.reset(body, food);
    judge_.reset(trail_, weights);
    walking_work_ = 0;
    return anneal(first_route(), weights.temperature);
}

Route Planner::first_route() {
    if (auto direct = direct_route(trail_, dice_)) return std::move(*direct);
    return sure_route(trail_);
}

/// Tries one detour after another. It keeps any that costs less, and while the search is still hot
/// some that cost more, which lets it climb out of a hollow.
Route Planner::anneal(Route best, double temperature) {
    trail_.follow(best);
    detours_.adopt();
    Cost present = judge_.cost(trail_);
    double best_total = present.total();

    const double budget = effort_ * budget_for(trail_, detours_.forks());
    while (work() < budget) {
        const bool ate = detours_.attempt();
        walking_work_ += work_per_attempt + work_per_step * trail_.steps();
        if (!ate) continue;

        // Drawing the limit first lets the judge give up early on most routes.
        const double heat = temperature * std::max(0.0, 1 - work() / budget);
        const double limit = present.total() - heat * std::log(dice_.fraction());
        const auto cost = judge_.cost_within(trail_, limit, present);
        if (!cost) continue;

        present = *cost;
        detours_.adopt();
        if (present.total() < best_total) {
            best_total = present.total();
            best.assign(trail_.route().begin(), trail_.route().end());
        }
    }
    return best;
}

}  // namespace serpiente::streets
