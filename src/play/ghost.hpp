#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "play/verified_game.hpp"

namespace serpiente {

/// A recorded game that runs step for step beside a live one, on a board of its own.
class Ghost {
public:
    Ghost(std::shared_ptr<VerifiedGame> recorded, int step)
        : recorded_(std::move(recorded)), game_(recorded_->timeline.at(step)) {}

    void step() { recorded_->timeline.advance(game_); }
    void seek(int step) { game_ = recorded_->timeline.at(step); }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Game& last() const { return recorded_->last; }

    /// How far ahead of it the player is, who ate on `food_steps`. That is in points or, in a race
    /// to a goal, in steps: how much sooner the last food that both have eaten was reached. It
    /// falls step by step once the ghost has taken the next one.
    [[nodiscard]] std::int64_t lead_of(const Game& player, std::span<const int> food_steps) const {
        if (player.rules().goal == 0) {
            return player.snake(first_snake).score - game_.snake(first_snake).score;
        }
        const std::vector<int>& own = recorded_->food_steps;
        const std::size_t both = std::min(food_steps.size(), own.size());
        const int at_last_food = both == 0 ? 0 : own[both - 1] - food_steps[both - 1];
        const bool overtaken = both < own.size() && own[both] <= player.steps();
        return overtaken ? std::min(at_last_food, own[both] - player.steps()) : at_last_food;
    }

private:
    std::shared_ptr<VerifiedGame> recorded_;
    Game game_;
};

}  // namespace serpiente
