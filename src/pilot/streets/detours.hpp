#pragma once

#include <cstdint>
#include <vector>

#include "pilot/streets/dice.hpp"
#include "pilot/streets/trail.hpp"

namespace serpiente::streets {

/// Makes random variations on a route. A detour takes the other exit at some fork, wanders for a
/// while, heads for a later place on the route, and follows the route again wherever it meets it.
class Detours {
public:
    Detours(Trail& trail, Dice& dice);

    /// Makes the trail's route the one to vary.
    void adopt();

    /// How many choices the route passes.
    [[nodiscard]] std::uint32_t forks() const { return static_cast<std::uint32_t>(forks_.size()); }

    /// Lays a variation on the trail. Returns whether it reached food before it grew too long.
    bool attempt();

private:
    enum class Gait : std::uint8_t { hugging, circling, straight, random };

    void wander(std::uint32_t steps);
    void return_to_route(std::uint32_t left_at, std::uint32_t most_steps);
    [[nodiscard]] int appeal(Gait gait, Place exit) const;

    /// Takes the only exit that is free, or else the one that `liking` gives the higher number.
    template <typename Liking>
    void step(Liking liking);

    Trail* trail_;
    Dice* dice_;
    Route route_;
    std::vector<std::uint32_t> forks_;    // The numbers of steps after which it has a choice.
    std::vector<std::uint32_t> step_at_;  // The last step on which it enters each place, or 0.
};

}  // namespace serpiente::streets
