#pragma once

#include <span>

#include "pilot/streets/simulated_snake.hpp"

namespace serpiente::streets {

/// Whether `follow_guaranteed_route` has a way from a body, wherever food falls. The body runs from
/// tail to head. The snake is only borrowed for the trial, and needs a `reset` afterwards.
bool is_safe(SimulatedSnake& snake, std::span<const Place> body, bool keeps_cycle);

}  // namespace serpiente::streets
