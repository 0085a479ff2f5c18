#include "app/session.hpp"

#include <algorithm>
#include <utility>

namespace serpiente {
namespace {

/// Steps that come faster than this are taken several at a time.
constexpr Time batch_interval = 8ms;

/// A front end that is away for longer than this has stalled, and is not merely slow to draw.
constexpr Time longest_frame = 1s;

}  // namespace

Session::Session(Game game, Handling handling, StepHandler on_step)
    : game_(std::move(game)), handling_(handling), on_step_(std::move(on_step)) {}

void Session::steer(int player, Direction direction, Time now) {
    if (player >= game_.setup().snakes) return;
    if (crew_.drives(player)) return go(now);
    TurnQueue& queue = queues_.at(static_cast<std::size_t>(player));
    const Direction heading = game_.snake(player).heading;

    switch (phase_) {
        case Phase::waiting:
            queue.replace(direction, heading);
            return go(now);
        case Phase::countdown:
            return queue.replace(direction, heading);
        case Phase::running:
            if (in_grace_) {
                if (direction == !heading || is_fatal(direction)) return;
                queue.replace(direction, heading);
                return step(now);
            }
            if (handling_.turn_queue) return queue.push(direction, heading);
            return queue.replace(direction, heading);
        case Phase::paused:
        case Phase::finished:
            return;
    }
}

void Session::go(Time now) {
    if (phase_ != Phase::waiting) return;
    if (!alone() && !unattended()) return start_countdown(now);
    phase_ = Phase::running;
    due_ = hurried_at_ = now;
    step_when_due(now);
}

void Session::pause() {
    if (phase_ == Phase::finished) return;
    phase_ = Phase::paused;
    in_grace_ = false;
    for (TurnQueue& queue : queues_) queue.clear();
}

void Session::resume(Time now) {
    if (phase_ != Phase::paused) return;
    phase_ = Phase::waiting;
    if (!alone() || unattended()) go(now);
}

void Session::set_pace(int pace, Time now) {
    pace_ = pace;
    if (phase_ == Phase::running) due_ = std::min(due_, now + period());
}

void Session::advance(Time now) {
    const auto due = deadline();
    if (!due || now < *due) return;
    if (phase_ == Phase::running && unattended()) return hurry(now);
    if (now - *due > stall_limit) return pause();

    if (phase_ == Phase::countdown && --count_ > 0) {
        due_ += 1s;
    } else if (in_grace_) {
        step(now);
    } else {
        phase_ = Phase::running;
        step_when_due(now);
    }
}

std::optional<Time> Session::deadline() const {
    if (phase_ != Phase::running && phase_ != Phase::countdown) return std::nullopt;
    if (unattended() && due_ <= hurried_at_) return due_;  // The last batch left steps to take.
    if (pace() > 1) return std::max(due_, hurried_at_ + batch_interval);
    return in_grace_ ? due_ + period() / 2 : due_;
}

void Session::restore(Game game) {
    game_ = std::move(game);
    phase_ = Phase::waiting;
    in_grace_ = false;
    queues_ = {};
    pace_ = 1;
}

Scene Session::scene(Time now) const {
    Scene scene{.game = &game_, .moving = phase_ == Phase::running};
    for (std::size_t i = 0; i < queues_.size(); ++i) scene.turning.at(i) = queues_.at(i).front();
    if (scene.moving) {
        const float past_due = seconds(now - due_) / seconds(period());
        scene.progress = std::clamp(1 + past_due, 0.F, 1.F);
        if (in_grace_) scene.squash = std::clamp(2 * past_due, 0.F, 1.F);
    }
    return scene;
}

bool Session::is_fatal(Direction command) const {
    return game_.foresee(game_.snake(0), command).crash != Crash::none;
}

void Session::start_countdown(Time now) {
    phase_ = Phase::countdown;
    count_ = static_cast<int>(countdown_length / 1s);
    due_ = now + 1s;
}

void Session::step_when_due(Time now) {
    if (alone() && !unattended() && handling_.crash_grace && is_fatal(queues_[0].front())) {
        in_grace_ = true;
        return;
    }
    // Each deadline follows from the last and not from the clock, so lateness never adds up.
    step(now - due_ > std::min(catch_up_limit, period() * 7 / 8) ? now : due_);
}

/// With nobody steering, being late is no reason to pause. `catch_up` calls this again and again
/// with the same `now`, until no step is due or its time is spent. The first call takes one step,
/// and each later one about a quarter more. Steps that are still due at a new `now` are dropped.
void Session::hurry(Time now) {
    if (now != hurried_at_) {
        due_ = std::max(due_, hurried_at_);
        if (now - due_ > longest_frame) due_ = now;
        hurried_at_ = now;
        batch_ = 1;
    }
    for (int i = 0; i < batch_ && due_ <= now && game_.running(); ++i) step(due_);
    batch_ += batch_ / 4 + 1;
}

void Session::step(Time at) {
    Commands commands{};
    for (std::size_t i = 0; i < queues_.size(); ++i) commands.at(i) = queues_.at(i).pop();
    crew_.command(game_, commands);
    game_.step(commands);
    due_ = at + period();
    in_grace_ = false;
    if (!game_.running()) phase_ = Phase::finished;
    if (on_step_) on_step_(game_, commands);
}

}  // namespace serpiente
