#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "pilot/streets/route_scorer.hpp"

namespace serpiente::streets {

/// Finds a compact route of each length. It extends many routes together, a step at a time, and of
/// those that come to the same place on the same step it keeps the one that has earned most.
///
/// It can count only what a step earns as it is taken. So in place of the floods it has a penalty
/// for closing a ring round free cells, and its routes need scoring properly afterwards.
class BeamSearch {
public:
    /// The snake and the scorer must outlive it.
    BeamSearch(const SimulatedSnake& snake, const RouteScorer& scorer);

    /// Routes to food of at most `max_steps`, for a snake that has none yet. It drops any that
    /// could no longer end where a `known` route does. Every step of them is allowed and none
    /// enters a place twice, but they may close a fence.
    std::vector<Route> routes(const Route& known, std::uint32_t max_steps, double max_work);

    /// The work that the last search took.
    [[nodiscard]] double work() const { return work_; }

private:
    /// The routes form a tree, with the head at its root.
    struct Node {
        Place place = StreetMap::nowhere;
        std::uint32_t parent = 0;
    };

    /// Two bits for each of 64 places.
    struct Marks {
        std::uint64_t visited = 0;
        std::uint64_t barred = 0;  ///< Visited, or at either end of a step that the route reserves.
    };

    /// A route that is being extended.
    struct Tip {
        std::uint32_t node = 0;
        float reward = 0;
        bool has_touched_border = false;
    };

    /// The routes of one length.
    struct Layer {
        std::vector<Tip> tips;
        std::vector<Marks> marks;  // The whole map's, for each tip in turn.
    };

    /// The best way that is known onto a place, for the next layer.
    struct Offer {
        std::uint32_t tip = 0;
        float reward = std::numeric_limits<float>::lowest();  ///< That much means none yet.
    };

    class Surroundings;

    void set_rewards(std::uint32_t end_time);
    void offer_steps(std::uint32_t tip, std::uint32_t time);
    void extend(const Offer& offer, Place place);
    [[nodiscard]] Route route_to(const Offer& offer, Place place) const;
    [[nodiscard]] std::span<const Marks> marks_of(std::uint32_t tip) const {
        return std::span(layer_.marks).subspan(tip * words_, words_);
    }

    const SimulatedSnake* snake_;
    const RouteScorer* scorer_;
    std::size_t words_;
    double work_ = 0;
    std::vector<float> rewards_;  // What each place earns, whichever route comes to it.
    std::vector<Node> nodes_;
    Layer layer_;
    Layer next_layer_;
    std::vector<Offer> offers_;
    std::vector<Place> offered_;  // The places that have one.
};

}  // namespace serpiente::streets
