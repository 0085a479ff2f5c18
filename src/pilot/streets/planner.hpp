#pragma once

#include <cstdint>
#include <span>

#include "pilot/streets/detours.hpp"
#include "pilot/streets/dice.hpp"
#include "pilot/streets/judge.hpp"
#include "pilot/streets/trail.hpp"

namespace serpiente::streets {

/// Chooses the route to the next food, by simulated annealing. Every route that it considers is
/// safe and ends on food, so the search decides only how quick the game is, and may stop anywhere.
class Planner {
public:
    /// The work after which a search stops. It is counted and never timed, so that every run plays
    /// the same game. The unit is one word of one step of a flood: a nanosecond or two.
    static constexpr double most_work = 2'200'000;

    /// `effort` scales the work that a plan may take. The map must outlive the planner.
    Planner(const StreetMap& map, double effort);
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    /// The body runs from tail to head along the streets, and there is at least one food.
    Route plan(std::span<const Place> body, std::span<const Place> food);

    /// The work that the last plan's search took.
    [[nodiscard]] double work() const { return walking_work_ + judge_.work(); }

private:
    Route first_route();
    Route anneal(Route best, double temperature);

    double effort_;
    double walking_work_ = 0;
    Dice dice_;
    Trail trail_;
    Judge judge_;
    Detours detours_;
};

}  // namespace serpiente::streets
