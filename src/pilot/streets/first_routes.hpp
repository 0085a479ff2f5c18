#pragma once

#include "pilot/streets/search_random.hpp"
#include "pilot/streets/simulated_snake.hpp"

// Two ways to make the first route to food, which the planner then improves. Both carry on from the
// route that the snake has, and take time in proportion to the field's area.

namespace serpiente::streets {

/// Takes a shortest way to the food at `goal`, or to another on the way. It stops short where the
/// body that it has just laid down forbids a step. It never waits for the body to move out of the
/// way: if it would have to, it returns false without moving.
bool follow_direct_route(SimulatedSnake& snake, Place goal, SearchRandom& random);

/// Takes a way that always exists. It has fewer steps than the field has cells, or than twice that
/// if the food is in the spare cell.
void follow_guaranteed_route(SimulatedSnake& snake);

}  // namespace serpiente::streets
