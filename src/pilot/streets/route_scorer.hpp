#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

#include "pilot/streets/compactness.hpp"
#include "pilot/streets/flood_fill.hpp"

namespace serpiente::streets {

/// What a route costs, in steps: its own, and those that the position after it is likely to add.
struct Cost {
    /// First its steps less its compactness, and then a term for each of three flood fills.
    std::array<double, 4> terms{};

    [[nodiscard]] double total() const { return std::accumulate(terms.begin(), terms.end(), 0.0); }
};

/// Puts a cost on whole routes, by the position just after eating.
class RouteScorer {
public:
    explicit RouteScorer(const StreetMap& map);

    /// Prepares for the routes of a new body to this food. The snake must have no route yet.
    void reset(const SimulatedSnake& snake, Place food, const Weights& weights);

    /// The cost of the snake's route.
    Cost cost(const SimulatedSnake& snake);

    /// The same, or nothing as soon as it seems sure to exceed `limit`. Terms that have not been
    /// worked out yet are expected to be little better than those of a `similar` route.
    std::optional<Cost> cost_within(const SimulatedSnake& snake, double limit,
                                    const Cost& similar = {});

    /// The mean way to a free cell that went into a cost, or 0 if it was given no weight.
    [[nodiscard]] double way_to_next_food(const Cost& cost) const {
        const double weight = weights_[Weight::next_food];
        return weight > 0 ? cost.terms[1] / weight : 0;
    }

    [[nodiscard]] const Weights& weights() const { return weights_; }
    [[nodiscard]] const Compactness& compactness() const { return compactness_; }

    /// The work that floods have done since `reset`.
    [[nodiscard]] std::uint32_t work() const { return work_; }

private:
    /// The search tries most routes more than once, so their terms are cached.
    struct CachedCost {
        std::uint64_t key = 0;
        std::size_t known_terms = 0;
        Cost cost;
    };

    CachedCost& look_up(const SimulatedSnake& snake);
    double term(const SimulatedSnake& snake, std::size_t index);
    double mean_way(const SimulatedSnake& snake, std::size_t flood, double cut);

    Weights weights_;
    Compactness compactness_;
    std::vector<FloodFill> floods_;  // None on a large field.
    std::vector<CachedCost> cache_;
    std::uint64_t plan_number_ = 0;  // Part of each key, so the cache need not be cleared.
    std::uint32_t work_ = 0;
};

}  // namespace serpiente::streets
