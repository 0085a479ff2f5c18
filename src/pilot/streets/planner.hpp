#pragma once

#include <span>

#include "pilot/streets/detour_maker.hpp"
#include "pilot/streets/route_scorer.hpp"

namespace serpiente::streets {

/// Chooses the route to the next food, by simulated annealing. Every route that it considers is
/// safe and ends on food, so the search decides only how quick the game is, and may stop anywhere.
class Planner {
public:
    /// The work after which a search stops. It is counted and never timed, so that every run plays
    /// the same game. The unit is one word of one step of a flood: a nanosecond or two.
    static constexpr double max_work = 2'200'000;

    /// `effort` scales the work that a plan may take. The map must outlive the planner.
    Planner(const StreetMap& map, double effort)
        : effort_(effort), snake_(map), scorer_(map), detours_(snake_, random_) {}
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    /// The body runs from tail to head along the streets, and there is at least one food.
    Route plan(std::span<const Place> body, std::span<const Place> food);

    /// The work that the last plan's search took.
    [[nodiscard]] double work() const { return detour_work_ + scorer_.work(); }

private:
    double effort_;
    double detour_work_ = 0;
    SearchRandom random_;
    SimulatedSnake snake_;
    RouteScorer scorer_;
    DetourMaker detours_;
};

}  // namespace serpiente::streets
