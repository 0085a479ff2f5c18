#include "pilot/streets/planner.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "pilot/streets/first_routes.hpp"

namespace serpiente::streets {
namespace {

constexpr double work_per_attempt = 40;
constexpr double work_per_step = 5;
constexpr double work_per_cell = 7;  // For all that a plan does before it searches.

/// Search pays most where a route has many choices, on a large field that is getting full.
double budget_for(const SimulatedSnake& snake, std::uint32_t forks) {
    if (forks == 0) return 0;
    const double area = snake.map().area();
    const double fill = snake.length() / area;
    const double wanted = (forks + 2) * area * std::sqrt(area) * (1 + 14 * fill * fill);
    return std::min(wanted, Planner::max_work - work_per_cell * area);
}

}  // namespace

Route Planner::plan(std::span<const Place> body, std::span<const Place> food) {
    assert(!body.empty() && !food.empty());
    const StreetMap& map = snake_.map();
    const Weights weights = weights_for(map.size(), static_cast<double>(body.size()) / map.area());
    snake_.reset(body, food);
    scorer_.reset(snake_, weights);
    detour_work_ = 0;

    const auto direct = direct_route(snake_, random_);
    Route best = direct ? *direct : guaranteed_route(snake_);
    snake_.set_route(best);
    detours_.keep_route();
    Cost present = scorer_.cost(snake_);
    double best_total = present.total();

    // Try one detour after another. Keep any that costs less, and while the temperature is high
    // also some that cost more, so that the search can leave a local minimum.
    const double budget = effort_ * budget_for(snake_, detours_.forks());
    while (work() < budget) {
        const bool ate = detours_.try_detour();
        detour_work_ += work_per_attempt + work_per_step * snake_.steps();
        if (!ate) continue;

        // Drawing the limit first lets the scorer give up early on most routes.
        const double temperature = weights.temperature * std::max(0.0, 1 - work() / budget);
        const double limit = present.total() - temperature * std::log(random_.fraction());
        const auto cost = scorer_.cost_within(snake_, limit, present);
        if (!cost) continue;

        present = *cost;
        detours_.keep_route();
        if (present.total() < best_total) {
            best_total = present.total();
            best.assign(snake_.route().begin(), snake_.route().end());
        }
    }
    return best;
}

}  // namespace serpiente::streets
