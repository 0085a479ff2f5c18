#include "pilot/streets/planner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "pilot/streets/first_routes.hpp"

namespace serpiente::streets {
namespace {

// Work is counted and never timed, so that every run plays the same game. The unit is one word of
// one step of a flood, which takes a nanosecond or two.
constexpr double work_per_attempt = 40;
constexpr double work_per_step = 5;
constexpr double most_work = 2'000'000;

/// A small field has few routes to choose from, so it gets less than the most.
double budget_for(const StreetMap& map) {
    const double area = map.area();
    return std::min(most_work, 60 * area * std::sqrt(area));
}

}  // namespace

Planner::Planner(const StreetMap& map, double effort)
    : budget_(effort * budget_for(map)), trail_(map), judge_(map), detours_(trail_, dice_) {}

Route Planner::plan(std::span<const Place> body, std::span<const Place> food) {
    const StreetMap& map = trail_.map();
    const Weights weights = weights_for(map.size(), static_cast<double>(body.size()) / map.area());
    trail_.reset(body, food);
    judge_.reset(trail_, weights);
    return anneal(first_route(), weights.temperature);
}

Route Planner::first_route() {
    if (auto direct = direct_route(trail_, dice_)) return std::move(*direct);
    return sure_route(trail_);
}

Route Planner::anneal(Route best, double temperature) {
    trail_.follow(best);
    detours_.adopt();
    Cost present = judge_.cost(trail_);
    double best_total = present.total();

    for (double walked = 0; walked + judge_.work() < budget_;) {
        const bool ate = detours_.attempt();
        walked += work_per_attempt + work_per_step * trail_.steps();
        if (!ate) continue;

        // Drawing the limit first lets the judge give up early on most routes.
        const double heat = temperature * std::max(0.0, 1 - (walked + judge_.work()) / budget_);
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
