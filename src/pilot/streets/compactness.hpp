#pragma once

#include <vector>

#include "pilot/streets/simulated_snake.hpp"
#include "pilot/streets/weights.hpp"

namespace serpiente::streets {

/// The reward for a body that lies against itself and the border, and so leaves the free cells in
/// one open space. A cell counts by its life, which is how long it will stay, and a pair of cells
/// by the shorter of the two.
class Compactness {
public:
    explicit Compactness(const StreetMap& map);

    /// Prepares for the routes of a new body. The snake must have no route yet.
    void reset(const SimulatedSnake& snake, const Weights& weights);

    /// The reward for the body that the snake has just after eating.
    [[nodiscard]] double of(const SimulatedSnake& snake) const;

    /// What a cell of body earns for a whole life by where it lies, whatever it touches.
    [[nodiscard]] float place_reward(Place place) const { return place_rewards_[place]; }

private:
    void set_place_rewards(const SimulatedSnake& snake, const Weights& weights);

    double contact_ = 0;
    double partner_ = 0;
    std::vector<float> place_rewards_;
    std::vector<double> body_rewards_;  // Of the real body, from each index to the head.
};

}  // namespace serpiente::streets
