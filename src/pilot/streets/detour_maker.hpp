#pragma once

#include <cstdint>
#include <vector>

#include "pilot/streets/search_random.hpp"
#include "pilot/streets/simulated_snake.hpp"

namespace serpiente::streets {

/// Makes random variations on a route. A detour takes the other exit at some fork, wanders for a
/// while, heads for a later place on the route, and follows the route again wherever it meets it.
class DetourMaker {
public:
    /// Both must outlive it.
    DetourMaker(SimulatedSnake& snake, SearchRandom& random)
        : snake_(&snake), random_(&random), step_at_(snake.map().places()) {}

    /// Makes the snake's present route the one to vary, all but its first `fixed_steps`.
    void keep_route(std::uint32_t fixed_steps);

    /// At how many places on that route the head has a choice.
    [[nodiscard]] std::uint32_t forks() const { return static_cast<std::uint32_t>(forks_.size()); }

    /// Sends the snake along a variation. Returns whether it reached food before it got too long.
    bool try_detour();

private:
    void wander(std::uint32_t steps);
    void return_to_route(std::uint32_t left_at, std::uint32_t max_steps);

    /// Takes the open way that `preference` gives the highest number.
    void step(auto preference);

    SimulatedSnake* snake_;
    SearchRandom* random_;
    bool route_allows_wrong_ways_ = false;
    bool detour_uses_wrong_ways_ = false;
    Route route_;
    std::vector<std::uint32_t> forks_;    // The numbers of steps after which it has a choice.
    std::vector<std::uint32_t> step_at_;  // The last step on which it enters each place, or 0.
};

}  // namespace serpiente::streets
