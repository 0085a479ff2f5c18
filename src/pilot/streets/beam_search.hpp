#pragma once

#include <cstdint>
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

    /// Routes to food for the snake, which must have none yet. None enters a place twice.
    std::vector<Route> routes(std::uint32_t max_steps, double max_work);

    /// The work that the last search took.
    [[nodiscard]] double work() const { return work_; }

private:
    /// The routes form a tree, with the head at its root.
    struct Node {
        Place place = StreetMap::nowhere;
        std::uint32_t parent = 0;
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
        std::vector<std::uint64_t> visited;  // For each tip, a bit for each place.
    };

    /// The best way that is known onto a place, for the next layer.
    struct Offer {
        std::uint32_t tip = 0;
        float reward = 0;
        bool is_made = false;
    };

    void offer_exits(std::uint32_t tip, std::uint32_t time);
    void extend(const Offer& offer, Place place);
    [[nodiscard]] Route route_to(const Offer& offer, Place place) const;
    [[nodiscard]] std::span<const std::uint64_t> visited_by(std::uint32_t tip) const {
        return std::span(layer_.visited).subspan(tip * words_, words_);
    }

    const SimulatedSnake* snake_;
    const RouteScorer* scorer_;
    std::size_t words_;
    double work_ = 0;
    std::vector<Node> nodes_;
    Layer layer_;
    Layer next_layer_;
    std::vector<Offer> offers_;
    std::vector<Place> offered_;  // The places that have one.
};

}  // namespace serpiente::streets
