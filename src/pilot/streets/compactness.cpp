#include "pilot/streets/compactness.hpp"

#include <algorithm>
#include <cassert>

#include "pilot/streets/place_rewards.hpp"

namespace serpiente::streets {

Compactness::Compactness(const StreetMap& map) : place_rewards_(map.places()) {}

void Compactness::reset(const SimulatedSnake& snake, Place food, const Weights& weights) {
    assert(snake.steps() == 0);
    const StreetMap& map = snake.map();
    weights_ = weights;
    share_per_step_ = 1 / static_cast<float>(snake.length() + 1);
    if (map.is_small()) place_rewards_ = place_rewards(snake, food, weights);

    // Moving the tail back by one cell adds one step to the life of every cell ahead of it.
    body_rewards_.assign(snake.start() + 1, 0);
    double reward = 0;
    for (std::uint32_t tail = snake.start(); tail-- > 0;) {
        const Place place = snake.history()[tail];
        const std::uint32_t leaves_at = snake.free_from(place);
        const auto is_younger = [&](Place other) {
            return snake.free_from(other) > leaves_at &&
                   snake.free_from(other) != SimulatedSnake::never;
        };
        reward += place_rewards_[place];
        for (const Place other : map.neighbours(place)) {
            if (is_younger(other)) reward += contact(snake.free_from(other) - leaves_at);
        }
        for (const Place other : map.diagonals(place)) {
            if (is_younger(other)) reward += weights[Weight::diagonal];
        }
        if (is_younger(map.partner(place))) reward += weights[Weight::partner];
        body_rewards_[tail] = body_rewards_[tail + 1] + reward * share_per_step_;
    }
}

float Compactness::of_cell(const SimulatedSnake& snake, Place place, std::uint32_t leaves_at,
                           std::uint32_t time) const {
    const auto life_if_older = [&](Place other) {
        const std::uint32_t free_from = snake.free_from(other);
        return std::max(free_from < leaves_at ? free_from : 0, time) - time;
    };
    const std::uint32_t life = leaves_at - time;
    float reward = place_rewards_[place] * static_cast<float>(life);
    for (const Place other : snake.map().neighbours(place)) {
        const std::uint32_t other_life = life_if_older(other);
        reward += contact(life - other_life) * static_cast<float>(other_life);
    }
    std::uint32_t diagonals = 0;
    for (const Place other : snake.map().diagonals(place)) diagonals += life_if_older(other);
    reward += weights_[Weight::diagonal] * static_cast<float>(diagonals);
    reward +=
        weights_[Weight::partner] * static_cast<float>(life_if_older(snake.map().partner(place)));
    return reward * share_per_step_;
}

double Compactness::of(const SimulatedSnake& snake) const {
    const std::uint32_t tail = snake.tail_for(snake.length() + 1);
    double sum = body_rewards_[std::min(tail, snake.start())];
    for (const Place place : snake.history().subspan(std::max(tail, snake.start())))
        sum += of_cell(snake, place, snake.free_from(place), tail + snake.length() - 1);
    return sum;
}

}  // namespace serpiente::streets
