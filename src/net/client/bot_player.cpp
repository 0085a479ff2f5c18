#include "net/client/bot_player.hpp"

#include <utility>

namespace serpiente::net {

std::optional<BotFault> BotPlayer::advance(RoomClient& client, TimePoint now) {
    deadline_.reset();
    const Prediction* prediction = client.prediction();
    if (prediction == nullptr || prediction->own_seats().empty()) return std::nullopt;
    const SnakeId seat = prediction->own_seats().front();
    if (client.round()->state().number != round_number_) begin_round(*client.round(), seat);

    if (!question_ && bot_->is_ready()) show_next_state(client, seat, now);
    if (!bot_->is_ready()) deadline_ = now + 1ms;
    if (!question_ || !bot_->is_ready()) return bot_->take_fault_between_moves();

    const Direction command = bot_->command({*question_, prediction->boards().snake_of(seat).id});
    // An answer about an earlier state would only do harm.
    if (command != Direction::none && prediction->boards().steps() == shown_step_)
        client.steer(0, command, now);
    question_.reset();
    deadline_ = now;
    return bot_->last_answer().fault;
}

void BotPlayer::begin_round(const ConfirmedRound& round, SnakeId seat) {
    round_number_ = round.state().number;
    shown_step_ = -1;
    shown_end_ = false;
    question_.reset();
    bot_->begin_game(round.header(), {}, round.boards().snake_of(seat).id);
}

/// On a quick network the host's word on a step comes early in it, and is worth waiting for.
void BotPlayer::show_next_state(const RoomClient& client, SnakeId seat, TimePoint now) {
    constexpr float longest_wait = 0.4F;  // As a part of a step.
    const Boards& confirmed = client.round()->boards();
    const Boards& shown = client.prediction()->boards();
    if (!confirmed.running() && !std::exchange(shown_end_, true))
        return bot_->show(confirmed.game_of(seat));
    if (!client.is_playing() || !client.prediction()->is_needed() || shown.steps() <= shown_step_)
        return;

    if (confirmed.steps() < shown.steps() && client.progress(now) < longest_wait) {
        deadline_ = now + 2ms;
        return;
    }
    shown_step_ = shown.steps();
    question_ = shown.game_of(seat);
    bot_->show(*question_);
}

}  // namespace serpiente::net
