#pragma once

#include <deque>
#include <memory>
#include <span>
#include <utility>

#include "formats/recording.hpp"
#include "pilot/pilot.hpp"
#include "play/turn_queue.hpp"

// A new kind of player is a new class of Seat. The constructor of Seats chooses which snakes get
// one.

namespace serpiente {

/// Where one snake's commands come from.
class Seat {
public:
    virtual ~Seat() = default;

    /// Shows it each state of the game, from the first to the last, so that it can start thinking.
    virtual void show(const Game&) {}

    /// Whether `command` would answer at once. A seat that is not ready will be within a set time.
    [[nodiscard]] virtual bool is_ready() const { return true; }

    /// The command for the next step. It is asked once for each step while its snake lives. A seat
    /// that has nothing to say answers `none`, and the snake goes straight.
    virtual Direction command(const PlayerView& view) = 0;

    /// Where key presses go, if a person at this machine has the seat; otherwise null.
    virtual TurnQueue* turn_queue() { return nullptr; }

    /// The cells that it means to pass through, if it plans ahead.
    [[nodiscard]] virtual std::span<const Cell> route() const { return {}; }
};

/// A person at this machine.
class PersonSeat final : public Seat {
public:
    /// While a twist has the steering, a turn waits.
    Direction command(const PlayerView& view) override {
        return view.predict_move(Direction::none).forced ? Direction::none : turns_.pop();
    }
    TurnQueue* turn_queue() override { return &turns_; }

private:
    TurnQueue turns_;
};

/// The autopilot or a rival.
class PilotSeat final : public Seat {
public:
    explicit PilotSeat(std::unique_ptr<Pilot> pilot) : pilot_(std::move(pilot)) {}

    Direction command(const PlayerView& view) override { return pilot_->steer(view); }
    [[nodiscard]] std::span<const Cell> route() const override { return pilot_->route(); }

private:
    std::unique_ptr<Pilot> pilot_;
};

/// The program that runs the game, as with `sim`. Whoever reads its answers writes them to
/// `answers`, which must outlive the seat. Each answer is used once.
class ProgramSeat final : public Seat {
public:
    explicit ProgramSeat(Commands& answers) : answers_(&answers) {}

    Direction command(const PlayerView& view) override {
        return std::exchange((*answers_)[view.self().id], Direction::none);
    }

private:
    Commands* answers_;
};

/// Repeats what a recording holds for a snake. The turns must outlive it, and not change meanwhile.
class RecordingSeat final : public Seat {
public:
    /// Goes on from a game that has taken `steps` steps.
    RecordingSeat(const std::deque<Recording::Turn>& turns, int steps);

    Direction command(const PlayerView& view) override {
        return commands_for(view.steps() + 1)[view.self().id];
    }

    /// Takes the next step for all the snakes. This is the one way to step through a recording.
    void step(Game& game) { game.step(commands_for(game.steps() + 1)); }

private:
    Commands commands_for(int step);

    std::deque<Recording::Turn>::const_iterator next_;
    std::deque<Recording::Turn>::const_iterator end_;
};

}  // namespace serpiente
