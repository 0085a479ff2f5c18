#pragma once

#include "pilot/streets/beam_search.hpp"
#include "pilot/streets/detour_maker.hpp"
#include "pilot/streets/route_scorer.hpp"
#include "pilot/streets/safety.hpp"

namespace serpiente::streets {

/// Chooses the route to the next food. Every route that it considers is safe and ends on food, so
/// the search decides only how quick the game is, and may stop anywhere.
class Planner {
public:
    /// The most work that one call may do. It is counted and never timed, so that every run plays
    /// the same game. The unit is one word of one step of a flood: about five nanoseconds.
    static constexpr double max_work = 1'500'000;

    /// The map must outlive the planner.
    explicit Planner(const StreetMap& map, const Tuning& tuning = {})
        : tuning_(tuning),
          snake_(map),
          scorer_(map),
          beam_(snake_, scorer_),
          detours_(snake_, random_) {}
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    /// Whether it is sure to reach every food from this body, which runs from tail to head.
    /// It tries the body on its own snake, so no plan can be resumed after this.
    bool can_plan_for(std::span<const Place> body, bool keeps_cycle) {
        return is_safe(snake_, body, keeps_cycle);
    }

    /// A route to food from a safe position. It has more than `max_steps` only if the first route
    /// that was found had, and then there has been no search.
    Route plan(const Position& position, std::uint32_t max_steps = SimulatedSnake::never);

    /// Roughly what a plan's route would cost, for comparing positions, or just its steps where
    /// there is no search. No plan can be resumed after this.
    double estimate(const Position& position);

    /// Whether the last plan's search was cut short, as it often is for a long route.
    [[nodiscard]] bool is_unfinished() const { return work() < annealing_.end; }

    /// Goes on with that search, once the snake has taken some steps of the route. The new route
    /// begins with those same steps.
    Route resume(std::uint32_t steps_taken);

    /// The work that the last plan has taken.
    [[nodiscard]] double work() const { return work_ + scorer_.work(); }

private:
    /// The work at which annealing began, and that at which it will be done.
    struct Schedule {
        double start = 0;
        double end = 0;
    };

    bool draft(const Position& position, std::uint32_t max_steps);
    void find_first_route(Place food);
    void try_compact_routes();
    void try_route(const Route& route);
    void anneal(std::uint32_t fixed_steps, double work_limit);
    bool closes_fence();
    void keep_as_best(const Cost& cost);
    [[nodiscard]] std::uint32_t steps_worth_trying() const;
    [[nodiscard]] double end_of_annealing() const;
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
    std::uint32_t max_steps_ = 0;
    Schedule annealing_;
    Route best_;
    Cost best_cost_;
};

}  // namespace serpiente::streets
