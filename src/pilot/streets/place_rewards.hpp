#pragma once

#include <vector>

#include "pilot/streets/simulated_snake.hpp"
#include "pilot/streets/weights.hpp"

namespace serpiente::streets {

/// For each place, what a cell of body earns there in a whole life, whatever it touches. The snake
/// has no route yet, and is about to go for this food.
std::vector<float> place_rewards(const SimulatedSnake& snake, Place food, const Weights& weights);

}  // namespace serpiente::streets
