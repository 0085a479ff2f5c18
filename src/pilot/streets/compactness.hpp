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

    /// Prepares for the routes of a new body to this food. The snake must have no route yet.
    void reset(const SimulatedSnake& snake, Place food, const Weights& weights);

    /// The reward for the body that the snake has just after eating.
    [[nodiscard]] double of(const SimulatedSnake& snake) const;

    /// What a cell of body in this place is worth at a time. Only older body round it counts.
    [[nodiscard]] float of_cell(const SimulatedSnake& snake, Place place, std::uint32_t leaves_at,
                                std::uint32_t time) const;

private:
    /// What two neighbours earn, if one was laid so many steps after the other.
    [[nodiscard]] float contact(std::uint32_t age_gap) const {
        const float share = static_cast<float>(age_gap) * share_per_step_;
        return weights_[Weight::contact] - weights_[Weight::stale_contact] * share * share;
    }

    Weights weights_;
    float share_per_step_ = 0;  // Of a whole life.
    std::vector<float> place_rewards_;
    std::vector<double> body_rewards_;  // Of the real body, from each index to the head.
};

}  // namespace serpiente::streets
