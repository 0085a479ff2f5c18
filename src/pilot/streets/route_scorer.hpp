#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

#include "pilot/streets/flood_fill.hpp"
#include "pilot/streets/simulated_snake.hpp"
#include "pilot/streets/weights.hpp"

namespace serpiente::streets {

/// What a route costs, in steps: its own, and those that the position after it is likely to add.
struct Cost {
    /// First its steps less its compactness, and then a term for each flood fill.
    std::array<double, 1 + tail_cuts.size()> terms{};

    [[nodiscard]] double total() const { return std::accumulate(terms.begin(), terms.end(), 0.0); }
};

/// Puts a cost on whole routes, by the position just after eating.
class RouteScorer {
public:
    explicit RouteScorer(const StreetMap& map);

    /// Prepares for the routes of a new body. The snake must have no route yet.
    void reset(const SimulatedSnake& snake, const Weights& weights);

    /// The cost of the snake's route.
    Cost cost(const SimulatedSnake& snake);

    /// The same, or nothing as soon as it seems sure to exceed `limit`. Terms that have not been
    /// worked out yet are expected to be little better than those of a `similar` route.
    std::optional<Cost> cost_within(const SimulatedSnake& snake, double limit, const Cost& similar);

    /// The work that floods have done since `reset`.
    [[nodiscard]] std::uint32_t work() const { return work_; }

private:
    /// The search tries most routes more than once, so their terms are cached.
    struct CachedCost {
        std::uint64_t key = 0;
        std::size_t known_terms = 0;
        Cost cost;
    };

    /// What does not change about a place.
    struct PlaceFeatures {
        float walls = 0;       ///< How many it touches.
        float remoteness = 0;  ///< From 0 in the middle to 2 in a corner.
    };

    CachedCost& look_up(const SimulatedSnake& snake);
    double term(const SimulatedSnake& snake, std::size_t index);
    [[nodiscard]] double compactness(const SimulatedSnake& snake) const;
    [[nodiscard]] double place_reward(Place place) const;

    Weights weights_;
    std::vector<PlaceFeatures> features_;
    std::vector<FloodFill> floods_;         // One for each tail cut, or none on a large field.
    std::vector<double> body_compactness_;  // Of the real body, from each index to the head.
    std::vector<CachedCost> cache_;
    std::uint64_t plan_number_ = 0;  // Part of each key, so the cache need not be cleared.
    std::uint32_t work_ = 0;
};

}  // namespace serpiente::streets
