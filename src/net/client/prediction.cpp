#include "net/client/prediction.hpp"

#include <algorithm>
#include <utility>

#include "play/turn_queue.hpp"

namespace serpiente::net {

Prediction::Prediction(const ConfirmedRound& round, std::vector<SnakeId> own_seats, int corrections)
    : round_(&round),
      own_seats_(std::move(own_seats)),
      boards_(round.boards()),
      next_due_(round.state().next_due),
      corrections_(corrections) {}

std::optional<TurnSchedule::Entry> Prediction::steer(SnakeId seat, Direction direction) {
    if (!is_needed() || !boards_.is_playing(seat)) return std::nullopt;
    const Snake& snake = boards_.snake_of(seat);
    // An arrow may be about to turn the snake, and then a key is meant for the step after that.
    TurnSchedule::Entry last{boards_.steps(),
                             boards_.game_of(seat).predict_move(snake, Direction::none).direction};
    if (snake.is_coiled()) last.direction = Direction::none;
    const auto& waiting = waiting_[seat].turns();
    if (!waiting.empty()) last = waiting.back();
    if (!is_turn(last.direction, direction) || waiting.size() >= TurnQueue::capacity)
        return std::nullopt;

    const TurnSchedule::Entry turn{std::max(last.step, boards_.steps()) + 1, direction};
    unconfirmed_[seat].add(turn);
    waiting_[seat].add(turn);
    return turn;
}

void Prediction::roll_back(const Steps& steps) {
    for (const SnakeId seat : own_seats_) {
        if ((steps.turns_taken >> seat & 1) != 0) unconfirmed_[seat].drop_oldest();
    }
    const int shown_step = boards_.steps();
    const std::uint16_t shown = boards_.checksum();
    const bool was_ahead = shown_step >= round_->boards().steps();

    start_from_confirmed();
    while (is_needed() && boards_.steps() < shown_step) step();
    if (was_ahead && boards_.checksum() != shown) ++corrections_;
}

void Prediction::advance(Duration time) {
    while (next_due().value_or(Duration::max()) <= time) step();
}

std::optional<Duration> Prediction::next_due() const {
    const bool may_go_on = is_needed() && next_due_ - round_->state().next_due <= longest_lead;
    return may_go_on ? std::optional(next_due_) : std::nullopt;
}

bool Prediction::is_needed() const {
    const Boards& confirmed = round_->boards();
    return confirmed.running() && std::ranges::any_of(own_seats_, [&](SnakeId seat) {
               return confirmed.is_playing(seat);
           });
}

float Prediction::progress(Duration time) const {
    return std::clamp(1 + seconds(time - next_due_) / seconds(boards_.step_ms() * 1ms), 0.F, 1.F);
}

Direction Prediction::next_turn(SnakeId seat) const {
    const auto& turns = waiting_[seat].turns();
    return turns.empty() || !boards_.is_playing(seat) ? Direction::none : turns.front().direction;
}

void Prediction::start_from_confirmed() {
    boards_ = round_->boards();
    next_due_ = round_->state().next_due;
    waiting_ = unconfirmed_;
}

void Prediction::step() {
    Commands commands{};
    for (const SnakeId seat : boards_.seats()) {
        if (!boards_.is_playing(seat)) continue;
        commands[seat] = std::ranges::count(own_seats_, seat) > 0
                             ? waiting_[seat].take(boards_, seat).value_or(Direction::none)
                             : boards_.cautious_command(seat);
    }
    boards_.step_undecided(commands);
    next_due_ += boards_.step_ms() * 1ms;
}

}  // namespace serpiente::net
