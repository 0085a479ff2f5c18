#include "play/live_game.hpp"

#include <algorithm>
#include <cassert>

namespace serpiente {

LiveGame::LiveGame(Game game, SteeringAids aids, StepHandler on_step)
    : game_(std::move(game)), aids_(aids), on_step_(std::move(on_step)) {}

void LiveGame::steer(SnakeId snake, Direction direction, TimePoint now) {
    if (snake >= game_.setup().snakes) return;
    TurnQueue* turns = seats_[snake].turn_queue();
    if (turns == nullptr) return go(now);
    if (!game_.snake(snake).alive()) return go(now);
    // An arrow may be about to turn the snake, and then a key is meant for the step after that.
    Direction heading = game_.predict_move(game_.snake(snake), Direction::none).direction;
    if (game_.snake(snake).is_coiled()) heading = Direction::none;

    switch (phase_) {
        case Phase::waiting:
            turns->replace(direction, heading);
            return go(now);
        case Phase::countdown:
            return turns->replace(direction, heading);
        case Phase::running:
            if (in_grace_) {
                if (direction == !heading || is_fatal(direction)) return;
                turns->replace(direction, heading);
                return end_grace(now);
            }
            if (aids_.turn_queue) return turns->push(direction, heading);
            return turns->replace(direction, heading);
        case Phase::paused:
        case Phase::finished:
            return;
    }
}

void LiveGame::go(TimePoint now) {
    if (phase_ != Phase::waiting) return;
    if (game_.is_solo() || unattended()) {
        pacer_.start(now);
        return step_or_begin_grace(now);
    }
    phase_ = Phase::countdown;
    count_ = static_cast<int>(countdown_length / 1s);
    pacer_.schedule(now + 1s);
}

void LiveGame::pause() {
    if (phase_ == Phase::finished) return;
    phase_ = Phase::paused;
    in_grace_ = false;
    held_until_.reset();
    seats_.clear_turns();
}

void LiveGame::resume(TimePoint now) {
    if (phase_ != Phase::paused) return;
    phase_ = Phase::waiting;
    if (!game_.is_solo() || unattended()) go(now);
}

void LiveGame::set_pace(int pace, TimePoint now) {
    assert(pace >= 1 && pace <= max_pace);
    pace_ = pace;
    if (phase_ == Phase::running) pacer_.schedule(std::min(pacer_.due(), now + period()));
}

void LiveGame::advance(TimePoint now) {
    const auto due = deadline();
    if (!due || now < *due) return;
    if (phase_ == Phase::running && unattended()) return step_in_batch(now);
    if (now - *due > stall_limit) return pause();

    if (phase_ == Phase::countdown && --count_ > 0) {
        pacer_.schedule(*due + 1s);
    } else if (in_grace_) {
        end_grace(now);
    } else {
        step_or_begin_grace(now);
    }
}

std::optional<TimePoint> LiveGame::deadline() const {
    if (phase_ != Phase::running && phase_ != Phase::countdown) return std::nullopt;
    if (held_until_) return held_until_;
    if (pace() > 1 && !pacer_.is_behind()) return pacer_.next_batch();
    return in_grace_ ? pacer_.due() + period() / 2 : pacer_.due();
}

void LiveGame::restore(Game game) {
    game_ = std::move(game);
    phase_ = Phase::waiting;
    in_grace_ = false;
    seats_.clear_turns();
    pace_ = 1;
}

void LiveGame::set_seats(Seats seats) {
    seats_ = std::move(seats);
    seats_.show(game_);
}

Scene LiveGame::scene(TimePoint now) const {
    Scene scene{.game = &game_, .moving = phase_ == Phase::running};
    for (const Snake& snake : game_.snakes()) scene.turning[snake.id] = next_turn(snake.id);
    if (const TurnQueue* queue = seats_[first_snake].turn_queue())
        std::ranges::copy(queue->turns(), scene.queued_turns.begin());
    if (scene.moving) {
        const float past_due = seconds(now - pacer_.due()) / seconds(period());
        scene.progress = std::clamp(1 + past_due, 0.F, 1.F);
        if (in_grace_) scene.squash = std::clamp(2 * past_due, 0.F, 1.F);
    }
    return scene;
}

bool LiveGame::is_fatal(Direction command) const {
    return !game_.has(TwistId::zen) &&
           game_.predict_move(game_.snake(first_snake), command).crash != Crash::none;
}

Direction LiveGame::next_turn(SnakeId snake) const {
    const TurnQueue* turns = seats_[snake].turn_queue();
    return turns != nullptr && game_.snake(snake).alive() ? turns->front() : Direction::none;
}

/// Returns whether the step must wait. Time that bots have taken is not made up afterwards.
bool LiveGame::hold_for_bots(TimePoint now) {
    const bool was_held = std::exchange(held_until_, std::nullopt).has_value();
    if (!seats_.are_ready()) {
        if (!was_held) held_since_ = now;
        held_until_ = now + bot_check_interval;
    } else if (was_held) {
        pacer_.schedule(now);
    }
    return held_until_.has_value();
}

void LiveGame::step_or_begin_grace(TimePoint now) {
    phase_ = Phase::running;
    if (hold_for_bots(now)) return;
    in_grace_ =
        game_.is_solo() && !unattended() && aids_.crash_grace && is_fatal(next_turn(first_snake));
    if (in_grace_) return;
    step();
    pacer_.count_step(now, period());
}

void LiveGame::end_grace(TimePoint now) {
    step();
    pacer_.schedule(now + period());
}

/// With nobody steering, being late is no reason to pause.
void LiveGame::step_in_batch(TimePoint now) {
    for (int left = pacer_.begin_batch(now); left > 0 && pacer_.due() <= now && game_.running();
         --left) {
        if (hold_for_bots(now)) return;
        pacer_.schedule(pacer_.due() + period());
        step();
    }
}

void LiveGame::step() {
    const Commands commands = seats_.next_commands(game_);
    game_.step(commands);
    seats_.show(game_);
    in_grace_ = false;
    for (const Snake& snake : game_.steered_snakes()) {
        // Turns that were meant for the other end of a snake, or for one that reels, are forgotten.
        const bool turned_round = snake.move.reshaped && snake.condition.standing > 0;
        TurnQueue* turns = seats_[snake.id].turn_queue();
        if (turns != nullptr && (turned_round || snake.condition.reeling > 0)) turns->clear();
    }
    if (!game_.running()) phase_ = Phase::finished;
    if (on_step_) on_step_(game_, commands);
}

}  // namespace serpiente
