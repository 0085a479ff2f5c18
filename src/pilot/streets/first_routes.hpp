#pragma once

#include <optional>

#include "pilot/streets/search_random.hpp"
#include "pilot/streets/simulated_snake.hpp"

// Two ways to find the first route to food, which the planner then improves. Both take a snake that
// has no route yet, and time in proportion to the field's area.

namespace serpiente::streets {

/// A shortest route of those that reach each of their places as early as can be. There is none if
/// the snake must wait until its body has moved out of the way.
std::optional<Route> direct_route(const SimulatedSnake& snake, SearchRandom& random);

/// A route that always exists, and has fewer steps than the field has cells.
Route guaranteed_route(const SimulatedSnake& snake);

}  // namespace serpiente::streets
