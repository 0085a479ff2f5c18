#include "pilot/streets/planner.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "pilot/streets/first_routes.hpp"

namespace serpiente::streets {
namespace {

constexpr double work_per_attempt = 40;
constexpr double work_per_reservation = 10;
constexpr double work_per_cell = 4;                       // For a pass over the field.
constexpr std::uint32_t longest_searched_route = 15'000;  // One attempt takes a millisecond.
constexpr double max_work_in_all = 3 * Planner::max_work;

double work_per_step(const SimulatedSnake& snake) { return snake.keeps_cycle() ? 10 : 5; }

/// On a larger field the same work takes longer, because less of it fits in the processor's cache.
double work_for_one_call(const SimulatedSnake& snake) {
    return snake.map().area() <= 1'000 ? Planner::max_work : Planner::max_work / 2;
}

}  // namespace

Route Planner::plan(const Position& position, std::uint32_t max_steps) {
    assert(!position.food.empty());
    const StreetMap& map = snake_.map();
    snake_.reset(position);
    scorer_.reset(snake_, weights_for(tuning_.weights, map.size(), fill()));
    work_ = work_per_cell * map.area();
    max_steps_ = max_steps;
    annealing_ = {};

    find_first_route(position.food);
    best_.assign(snake_.route().begin(), snake_.route().end());
    if (best_.size() > std::min(max_steps, longest_searched_route)) return best_;

    // A snake that will cover the field as it is has nothing to gain by a search.
    if (snake_.length() == map.area()) return best_;
    best_cost_ = scorer_.cost(snake_);
    if (map.is_small()) try_compact_routes();

    snake_.set_route(best_);
    detours_.keep_route(0);
    annealing_ = {work(), std::min(work() + work_wanted(), max_work_in_all)};
    anneal(0, work_for_one_call(snake_));
    return best_;
}

Route Planner::resume(std::uint32_t steps_taken) {
    snake_.set_route(best_);
    detours_.keep_route(steps_taken);
    if (detours_.forks() == 0) annealing_ = {};
    anneal(steps_taken, work() + work_for_one_call(snake_));
    return best_;
}

void Planner::find_first_route(std::span<const Place> food) {
    const Place nearest = std::ranges::min(food, {}, [&](Place place) {
        return steps_between(snake_.map().point(place), snake_.map().point(snake_.head()));
    });
    const int tries = snake_.map().is_small() ? 4 : 1;
    for (int i = 0; i < tries && !snake_.has_eaten(); ++i) {
        work_ += work_per_cell * snake_.map().area();
        if (!follow_direct_route(snake_, nearest, random_)) break;
    }
    if (!snake_.has_eaten()) follow_guaranteed_route(snake_);
}

void Planner::try_compact_routes() {
    // A long body is worth a long way round.
    const double side = std::sqrt(snake_.map().area());
    const auto extra_steps = static_cast<std::uint32_t>(4 * side * std::min(1.0, 0.1 + 2 * fill()));
    const auto steps = std::min(static_cast<std::uint32_t>(best_.size()) + extra_steps, max_steps_);

    snake_.set_route({});
    const std::vector<Route> routes =
        beam_.routes(best_, steps, std::min(4 * tuning_.effort, 0.8) * work_for_one_call(snake_));
    work_ += beam_.work();
    for (const Route& route : routes) {
        if (work() > work_for_one_call(snake_)) break;
        snake_.set_route({});
        snake_.follow(route);
        work_ += work_per_step(snake_) * snake_.steps();
        if (!snake_.has_eaten()) continue;
        const auto cost = scorer_.cost_within(snake_, best_cost_.total());
        if (cost && !closes_fence()) keep_as_best(*cost);
    }
}

/// Tries one detour after another. It keeps any that costs less, and while the temperature is high
/// also some that cost more, so that the search can leave a local minimum.
void Planner::anneal(std::uint32_t fixed_steps, double work_limit) {
    auto& [start, end] = annealing_;
    Cost present = best_cost_;
    while (work() < std::min(end, work_limit)) {
        const bool ate = detours_.try_detour();
        work_ += work_per_attempt + work_per_step(snake_) * snake_.steps();
        if (!ate || snake_.steps() > max_steps_) continue;

        // Drawing the limit first lets the scorer give up early on most routes.
        const double temperature =
            scorer_.weights()[Weight::temperature] * std::max(0.0, (end - work()) / (end - start));
        const double limit = present.total() - temperature * std::log(random_.fraction());
        const auto cost = scorer_.cost_within(snake_, limit, present);
        if (!cost || closes_fence()) continue;

        work_ += 2 * work_per_step(snake_) * snake_.steps();
        present = *cost;
        detours_.keep_route(fixed_steps);
        const double gain = best_cost_.total() - present.total();
        if (gain > 0) keep_as_best(present);

        // A route that is a whole step better is a new one, and is given time of its own.
        if (gain > 1) end = std::clamp(work() + work_wanted(), end, max_work_in_all);
    }
}

/// Whether the route's wrong ways may shut the head out of some cells.
bool Planner::closes_fence() {
    const auto reservations = static_cast<double>(snake_.reservations().all().size());
    if (reservations > 0) work_ += work_per_reservation * reservations + snake_.map().area() / 8.0;

    // Eating holds the tail, so reservations last a step longer.
    return snake_.reservations().form_closed_fence(snake_.now() - 1);
}

void Planner::keep_as_best(const Cost& cost) {
    best_cost_ = cost;
    best_.assign(snake_.route().begin(), snake_.route().end());
}

/// Search pays most on a long route with many choices, on a field that is getting full. The numbers
/// were found by trial.
double Planner::work_wanted() const {
    if (detours_.forks() == 0) return 0;
    const auto steps = static_cast<double>(best_.size());
    return tuning_.effort * 42 * (detours_.forks() + 2) * (steps + 100) * (1 + 4 * fill());
}

}  // namespace serpiente::streets
