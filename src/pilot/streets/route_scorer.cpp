#include "pilot/streets/route_scorer.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "core/hash.hpp"

namespace serpiente::streets {
namespace {

constexpr std::size_t cache_size = 2048;

/// A flood is not expected to come out below this share of a similar route's.
constexpr double best_case_share = 0.8;

/// The shares of the body that the floods for later foods leave out.
constexpr double later_cut = 0.24;
constexpr double latest_cut = 0.45;

double wrong_way_steps(const SimulatedSnake& snake) {
    const auto all = snake.reservations().all();
    return static_cast<double>(
        all.end() -
        std::ranges::lower_bound(all, snake.start(), {}, &Reservations::Reservation::index));
}

}  // namespace

RouteScorer::RouteScorer(const StreetMap& map) : compactness_(map), cache_(cache_size) {
    if (FloodFill::is_affordable(map.size())) floods_.assign(3, FloodFill(map));
}

void RouteScorer::reset(const SimulatedSnake& snake, Place food, const Weights& weights) {
    assert(snake.steps() == 0);
    weights_ = weights;
    work_ = 0;
    ++plan_number_;
    compactness_.reset(snake, food, weights);
    for (FloodFill& flood : floods_) flood.reset(snake);
}

Cost RouteScorer::cost(const SimulatedSnake& snake) {
    return cost_within(snake, std::numeric_limits<double>::infinity()).value_or(Cost{});
}

std::optional<Cost> RouteScorer::cost_within(const SimulatedSnake& snake, double limit,
                                             const Cost& similar) {
    assert(snake.has_eaten());
    CachedCost& cached = look_up(snake);
    double estimate = best_case_share * similar.total();
    for (std::size_t i = 0; i < cached.cost.terms.size(); ++i) {
        if (i == cached.known_terms) cached.cost.terms[cached.known_terms++] = term(snake, i);
        estimate += cached.cost.terms[i] - best_case_share * similar.terms[i];
        if (estimate > limit) return std::nullopt;
    }
    return cached.cost;
}

RouteScorer::CachedCost& RouteScorer::look_up(const SimulatedSnake& snake) {
    std::uint64_t route_hash = 0;
    for (const Place place : snake.route())
        route_hash = (route_hash ^ route_hash >> 29U) * 1'000'003 + place;
    const std::uint64_t key = Hash().add_all(plan_number_, route_hash).value();

    CachedCost& cached = cache_[key % cache_size];
    if (cached.key != key) cached = {.key = key};
    return cached;
}

double RouteScorer::term(const SimulatedSnake& snake, std::size_t index) {
    using enum Weight;
    switch (index) {
        case 0:
            return double{weights_[step]} * snake.steps() +
                   weights_[wrong_way] * wrong_way_steps(snake) - compactness_.of(snake);
        case 1:
            return weights_[next_food] * mean_way(snake, 0, 0);
        case 2:
            return weights_[later_food] * mean_way(snake, 1, later_cut);
        default:
            return weights_[latest_food] * mean_way(snake, 2, latest_cut);
    }
}

/// The mean way to a free cell, with the share `cut` of the body taken off its tail end.
double RouteScorer::mean_way(const SimulatedSnake& snake, std::size_t flood, double cut) {
    if (floods_.empty()) return 0;
    constexpr double shortest = 3;  // A shorter body would let the flood turn back in a bulge.
    const auto length =
        static_cast<std::uint32_t>(std::max(shortest, (1 - cut) * (snake.length() + 1)));
    const auto [mean_steps, work] = floods_[flood].measure(snake, snake.tail_for(length));
    work_ += work;
    return mean_steps;
}

}  // namespace serpiente::streets
