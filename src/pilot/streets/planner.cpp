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
constexpr double max_calls_per_plan = 6;                  // `plan` and `resume` together.

double work_per_step(const SimulatedSnake& snake) { return snake.keeps_cycle() ? 10 : 5; }

/// On a larger field the same work takes longer, because less of it fits in the processor's cache.
double work_for_one_call(const SimulatedSnake& snake) {
    return snake.map().area() <= 1'000 ? Planner::max_work : Planner::max_work / 2;
}

}  // namespace

Route Planner::plan(const Position& position, std::uint32_t max_steps) {
    if (!draft(position, max_steps)) return best_;
    snake_.set_route(best_);
    detours_.keep_route(0);
    annealing_ = {work(), end_of_annealing()};
    anneal(0, work_for_one_call(snake_));
    return best_;
}

double Planner::estimate(const Position& position) {
    const bool has_cost = draft(position, SimulatedSnake::never);
    return has_cost ? best_cost_.total() : static_cast<double>(best_.size());
}

Route Planner::resume(std::uint32_t steps_taken) {
    snake_.set_route(best_);
    detours_.keep_route(steps_taken);
    if (detours_.forks() == 0) annealing_ = {};
    anneal(steps_taken, work() + work_for_one_call(snake_));
    return best_;
}

/// Finds a route without annealing. Returns whether it was scored, and so can be improved.
bool Planner::draft(const Position& position, std::uint32_t max_steps) {
    assert(!position.food.empty());
    const StreetMap& map = snake_.map();
    const Place nearest = std::ranges::min(position.food, {}, [&](Place place) {
        return steps_between(map.point(place), map.point(position.body.back()));
    });
    snake_.reset(position);
    scorer_.reset(snake_, nearest, weights_for(tuning_.weights, map.size(), fill()));
    work_ = work_per_cell * map.area();
    max_steps_ = max_steps;
    annealing_ = {};

    find_first_route(nearest);
    best_.assign(snake_.route().begin(), snake_.route().end());
    if (best_.size() > std::min(max_steps, longest_searched_route)) return false;

    // A snake that will cover the field as it is has nothing to gain by a search.
    if (snake_.length() == map.area()) return false;
    best_cost_ = scorer_.cost(snake_);
    if (map.is_small()) try_compact_routes();
    return true;
}

void Planner::find_first_route(Place food) {
    const int tries = snake_.map().is_small() ? 4 : 1;
    for (int i = 0; i < tries && !snake_.has_eaten(); ++i) {
        work_ += work_per_cell * snake_.map().area();
        if (!follow_direct_route(snake_, food, random_)) break;
    }
    if (!snake_.has_eaten()) follow_guaranteed_route(snake_);
}

void Planner::try_compact_routes() {
    const double work_limit = std::min(4 * tuning_.effort, 1.0) * work_for_one_call(snake_);
    snake_.set_route({});
    beam_.start(best_.back(), static_cast<std::uint32_t>(best_.size()));
    while (!beam_.is_finished()) {
        for (const Route& route : beam_.advance(steps_worth_trying(), work_limit - work())) {
            if (work() + beam_.work() < work_for_one_call(snake_)) try_route(route);
        }
    }
    work_ += beam_.work();
}

/// Keeps a route if it is the best so far. The snake has no route before or after.
void Planner::try_route(const Route& route) {
    snake_.follow(route);
    work_ += work_per_step(snake_) * snake_.steps();
    if (snake_.has_eaten()) {
        const auto cost = scorer_.cost_within(snake_, best_cost_.total());
        if (cost && !closes_fence()) keep_as_best(*cost);
    }
    snake_.set_route({});
}

/// A long body is worth a long way round, and more so if the best route leaves the next food far
/// off. Then it may pay to wait until the tail has opened the field.
std::uint32_t Planner::steps_worth_trying() const {
    const double extra_steps =
        (1.3 * std::sqrt(snake_.map().area()) + 2.5 * scorer_.way_to_next_food(best_cost_)) *
        std::min(1.0, 0.1 + 2 * fill());
    const double steps = static_cast<double>(best_.size()) + extra_steps;
    return std::min(static_cast<std::uint32_t>(steps), max_steps_);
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
        if (gain > 1) end = std::max(end, end_of_annealing());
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

/// The count of work at which annealing should stop. It pays most on a long route with many
/// choices, on a field that is getting full. The numbers were found by trial.
double Planner::end_of_annealing() const {
    if (detours_.forks() == 0) return work();
    const auto steps = static_cast<double>(best_.size());
    const double wanted =
        tuning_.effort * 42 * (detours_.forks() + 2) * (steps + 80) * (1 + 4 * fill());
    return std::min(work() + wanted, max_calls_per_plan * work_for_one_call(snake_));
}

}  // namespace serpiente::streets
