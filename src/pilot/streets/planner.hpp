#pragma once

#include "pilot/streets/beam_search.hpp"
#include "pilot/streets/detour_maker.hpp"
#include "pilot/streets/route_scorer.hpp"

namespace serpiente::streets {

/// Chooses the route to the next food. Every route that it considers is safe and ends on food, so
/// the search decides only how quick the game is, and may stop anywhere.
class Planner {
public:
    /// The work after which a search stops. It is counted and never timed, so that every run plays
    /// the same game. The unit is one word of one step of a flood: a few nanoseconds.
    static constexpr double max_work = 3'000'000;

    /// The map must outlive the planner.
    explicit Planner(const StreetMap& map, const Tuning& tuning = {})
        : tuning_(tuning),
          snake_(map),
          scorer_(map),
          beam_(snake_, scorer_),
          detours_(snake_, random_) {}
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    /// A route to food from a safe position. It has more than `max_steps` only if the first route
    /// that was found had, and then there has been no search.
    Route plan(const Position& position, std::uint32_t max_steps = SimulatedSnake::never);

    /// The work that the last plan took.
    [[nodiscard]] double work() const { return work_ + scorer_.work(); }

private:
    void find_first_route();
    void try_compact_routes(std::uint32_t max_steps);
    void anneal(std::uint32_t max_steps);
    void keep_as_best(const Cost& cost);
    [[nodiscard]] double work_wanted() const;
    [[nodiscard]] double fill() const {
        return static_cast<double>(snake_.length()) / snake_.map().area();
    }

    Tuning tuning_;
    double work_ = 0;  // Besides the scorer's.
    SearchRandom random_;
    SimulatedSnake snake_;
    RouteScorer scorer_;
    BeamSearch beam_;
    DetourMaker detours_;
    Route best_;
    Cost best_cost_;
};

}  // namespace serpiente::streets
