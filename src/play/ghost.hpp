#pragma once

#include <memory>
#include <utility>

#include "play/verified_game.hpp"

namespace serpiente {

/// A recorded game that runs beside a live one, on a board of its own and by the same clock.
class Ghost {
public:
    Ghost(std::shared_ptr<VerifiedGame> recorded, const Game& player)
        : recorded_(std::move(recorded)), game_(recorded_->timeline.at(player.steps())) {
        keep_up_with(player);
    }

    void keep_up_with(const Game& player) {
        while (game_.steps() < last().steps() && game_.milliseconds() < player.milliseconds())
            recorded_->timeline.advance(game_);
    }

    void seek(int step) { game_ = recorded_->timeline.at(step); }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Game& last() const { return recorded_->last; }

    /// How far ahead of it the player is: in points or, in a race to a goal, in steps of the usual
    /// length.
    [[nodiscard]] std::int64_t lead_of(const Game& player, const Splits& splits) const {
        if (player.rules().goal == 0) {
            return player.snake(first_snake).score - game_.snake(first_snake).score;
        }
        return -time_behind(splits, recorded_->splits, player.milliseconds()) /
               player.rules().step_ms;
    }

private:
    std::shared_ptr<VerifiedGame> recorded_;
    Game game_;
};

}  // namespace serpiente
