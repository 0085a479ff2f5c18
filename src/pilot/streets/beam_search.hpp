#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "pilot/streets/route_scorer.hpp"

namespace serpiente::streets {

/// Finds compact routes of each length. It extends many routes together, a step at a time, and of
/// those that come to the same place on the same step it keeps the one that has earned most.
///
/// It can count only what a step earns as it is taken. So in place of the floods it has a penalty
/// for closing a ring round free cells, and its routes need scoring properly afterwards.
class BeamSearch {
public:
    /// The snake and the scorer must outlive it.
    BeamSearch(const SimulatedSnake& snake, const RouteScorer& scorer);

    /// Starts again, from a snake that has no route. It aims for this food, to which a route of
    /// `known_steps` has been found, but its routes end on any food that they meet.
    void start(Place food, std::uint32_t known_steps);

    /// Takes a step on every route that could still end within `max_steps`, and returns those that
    /// have eaten. Every step of them is allowed and none enters a place twice, but they may close
    /// a fence. As its work nears `max_work`, it goes on with fewer and fewer routes.
    std::vector<Route> advance(std::uint32_t max_steps, double max_work);

    [[nodiscard]] bool is_finished() const { return layer_.tips.empty(); }

    /// The work that it has done since the start.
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

    void refresh_rewards();
    void offer_steps(std::uint32_t tip);
    void keep_most_promising(std::size_t count);
    void truncate_offers(std::size_t count);
    void extend(const Offer& offer, Place place);
    [[nodiscard]] Route route_to(std::uint32_t tip, Place place) const;
    [[nodiscard]] std::uint32_t steps_to_food(Place place) const;
    [[nodiscard]] std::span<const Marks> marks_of(std::uint32_t tip) const {
        return std::span(layer_.marks).subspan(tip * words_, words_);
    }

    const SimulatedSnake* snake_;
    const RouteScorer* scorer_;
    std::size_t words_;
    Place food_ = StreetMap::nowhere;
    std::uint32_t known_steps_ = 0;
    std::uint32_t steps_ = 0;
    double work_ = 0;
    std::vector<float> rewards_;  // What each place earns, whichever route comes to it.
    std::vector<Node> nodes_;
    Layer layer_;
    Layer next_layer_;
    std::vector<Offer> offers_;
    std::vector<Place> offered_;  // The places that have one.
    std::vector<Route> found_;
};

}  // namespace serpiente::streets
