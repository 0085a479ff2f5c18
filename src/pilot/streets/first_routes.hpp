#pragma once

#include <optional>

#include "pilot/streets/dice.hpp"
#include "pilot/streets/trail.hpp"

// Two ways to find a route to food from nothing. Both take a trail that has no route yet, and time
// in proportion to the field's area.

namespace serpiente::streets {

/// A shortest route of those that reach each of their places as early as can be. There is none if
/// the snake must play for time until its body has moved out of the way.
std::optional<Route> direct_route(const Trail& trail, Dice& dice);

/// A route that always exists, and has fewer steps than the field has cells.
Route sure_route(const Trail& trail);

}  // namespace serpiente::streets
