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

}  // namespace

RouteScorer::RouteScorer(const StreetMap& map) : features_(map.places()), cache_(cache_size) {
    for (Place place = 0; place < map.places(); ++place) {
        const auto add_axis = [&](int at, int side) {
            const float from_middle = static_cast<float>(2 * at) / static_cast<float>(side - 1) - 1;
            features_[place].remoteness += from_middle * from_middle;
            if (at == 0 || at == side - 1) ++features_[place].walls;
        };
        add_axis(map.point(place).x, map.size().x);
        add_axis(map.point(place).y, map.size().y);
    }
    if (FloodFill::is_affordable(map.size())) floods_.assign(tail_cuts.size(), FloodFill(map));
}

void RouteScorer::reset(const SimulatedSnake& snake, const Weights& weights) {
    assert(snake.steps() == 0);
    weights_ = weights;
    work_ = 0;
    ++plan_number_;
    for (FloodFill& flood : floods_) flood.reset(snake);

    // Moving the tail back by one cell adds one to the life of every cell ahead of it.
    body_compactness_.assign(snake.length() + 1, 0);
    double reward = 0;
    for (std::uint32_t tail = snake.length(); tail-- > 0;) {
        const Place place = snake.history()[tail];
        const auto is_younger = [&](Place other) {
            return snake.free_from(other) > snake.free_from(place) &&
                   snake.free_from(other) != SimulatedSnake::never;
        };
        const auto contacts = std::ranges::count_if(snake.map().neighbours(place), is_younger);
        reward += place_reward(place) + weights_.contact * static_cast<double>(contacts);
        if (is_younger(snake.map().partner(place))) reward += weights_.partner;
        body_compactness_[tail] = body_compactness_[tail + 1] + reward;
    }
}

Cost RouteScorer::cost(const SimulatedSnake& snake) {
    return cost_within(snake, std::numeric_limits<double>::infinity(), {}).value_or(Cost{});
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
    std::uint64_t digits = 0;
    for (const Place place : snake.route()) digits = (digits ^ digits >> 29U) * 1'000'003 + place;
    const std::uint64_t key = Hash().add_all(plan_number_, digits).value();

    CachedCost& cached = cache_[key % cache_size];
    if (cached.key != key) cached = {.key = key};
    return cached;
}

double RouteScorer::term(const SimulatedSnake& snake, std::size_t index) {
    if (index == 0) return snake.steps() - compactness(snake);
    if (floods_.empty()) return 0;

    // The tail moves on every step but the last, on which the snake grows.
    const std::size_t cut = index - 1;
    const auto left_out = static_cast<std::uint32_t>(tail_cuts[cut] * (snake.length() + 1));
    const auto [mean_steps, work] = floods_[cut].measure(snake, snake.steps() - 1 + left_out);
    work_ += work;
    return weights_.distance[cut] * mean_steps;
}

/// A body that lies against itself and the border leaves the free cells in one open space. A cell
/// counts by its life, which is how long it will stay, and a pair by the shorter of the two.
double RouteScorer::compactness(const SimulatedSnake& snake) const {
    const auto life = [gone = snake.now() - 2](std::uint32_t free_from) {
        return std::max(free_from, gone) - gone;
    };
    const std::uint32_t tail = snake.steps() - 1;
    double sum = body_compactness_[std::min(tail, snake.length())];
    for (const Place place : snake.history().subspan(std::max(tail, snake.length()))) {
        const std::uint32_t own = snake.free_from(place);
        const auto life_if_older = [&](Place other) {
            return life(snake.free_from(other) < own ? snake.free_from(other) : 0);
        };
        std::uint32_t contact = 0;
        for (const Place other : snake.map().neighbours(place)) contact += life_if_older(other);
        sum += place_reward(place) * life(own) + weights_.contact * contact +
               weights_.partner * life_if_older(snake.map().partner(place));
    }
    return sum / (snake.length() + 1);
}

/// What a body cell earns by where it lies, for each step of its life.
double RouteScorer::place_reward(Place place) const {
    return weights_.wall * features_[place].walls + weights_.outer * features_[place].remoteness;
}

}  // namespace serpiente::streets
