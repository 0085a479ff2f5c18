#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "pilot/streets/flood.hpp"
#include "pilot/streets/trail.hpp"
#include "pilot/streets/weights.hpp"

namespace serpiente::streets {

/// What a route costs, in steps: its own, and those that the position after it is likely to add.
struct Cost {
    /// First its steps less its tidiness, and then a term for each flood.
    std::array<double, 1 + horizons.size()> terms{};

    [[nodiscard]] double total() const;
};

/// Puts a cost on whole routes, by the position just after eating.
class Judge {
public:
    explicit Judge(const StreetMap& map);

    /// Prepares for the routes of a new body. The trail must have no route yet.
    void reset(const Trail& trail, const Weights& weights);

    /// The cost of the trail's route.
    Cost cost(const Trail& trail);

    /// The same, or nothing as soon as it seems sure to exceed `limit`. Terms that have not been
    /// worked out yet are expected to be little better than those of a `similar` route.
    std::optional<Cost> cost_within(const Trail& trail, double limit, const Cost& similar);

    /// The work that floods have done since `reset`.
    [[nodiscard]] std::uint32_t work() const { return work_; }

private:
    /// What is known of a route that has been seen before, as most have.
    struct Memo {
        std::uint64_t key = 0;
        std::size_t known_terms = 0;
        Cost cost;
    };

    /// What does not change about a place.
    struct Site {
        float walls = 0;       ///< How many it touches.
        float remoteness = 0;  ///< From 0 in the middle to 2 in a corner.
    };

    Memo& recall(const Trail& trail);
    double term(const Trail& trail, std::size_t index);
    [[nodiscard]] double tidiness(const Trail& trail) const;
    [[nodiscard]] double worth_of(Place place) const;

    Weights weights_;
    std::vector<Site> sites_;
    std::vector<Flood> floods_;          // One for each horizon, or none if the field is too large.
    std::vector<double> body_tidiness_;  // What is left of the body's own, by the tail's index.
    std::vector<Memo> memos_;
    std::uint64_t plan_ = 0;
    std::uint32_t work_ = 0;
};

}  // namespace serpiente::streets
