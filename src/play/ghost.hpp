#pragma once

#include <memory>
#include <utility>

#include "play/verified_game.hpp"

namespace serpiente {

/// A recorded game that runs beside a live one, on a board of its own and by the same clock.
class Ghost {
public:
    Ghost(std::shared_ptr<VerifiedGame> recorded, const Game& player)
        : recorded_(std::move(recorded)), game_(recorded_->last) {
        seek(player);
    }

    void keep_up_with(const Game& player) {
        while (game_.steps() < last().steps() && game_.milliseconds() < player.milliseconds())
            recorded_->timeline.advance(game_);
    }

    /// Goes back or on to the player's time. Twists can give the two games steps of other lengths.
    void seek(const Game& player) {
        game_ = recorded_->timeline.at(player.steps());
        while (game_.milliseconds() > player.milliseconds())
            game_ = recorded_->timeline.at(game_.steps() * 3 / 4);
        keep_up_with(player);
    }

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
