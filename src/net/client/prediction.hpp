#pragma once

#include <optional>
#include <vector>

#include "net/client/confirmed_round.hpp"
#include "net/turn_schedule.hpp"

namespace serpiente::net {

/// The round as a player sees it: a few steps ahead of what the host has confirmed, with their own
/// turns in it and a guess at everybody else's. All its times are on the host's clock.
class Prediction {
public:
    /// With no news from the host, it goes no further ahead than this.
    static constexpr Duration longest_lead = 1s;

    /// `own_seats` are those of the people at this machine. `round` must outlive it. The count
    /// of `corrections` goes on from that of any earlier prediction.
    Prediction(const ConfirmedRound& round, std::vector<SnakeId> own_seats, int corrections);

    /// Asks for a turn, on the first step that has none yet. Gives nothing unless it is a turn from
    /// the way that the snake will be going by then, as in a TurnQueue.
    std::optional<TurnSchedule::Entry> steer(SnakeId seat, Direction direction);

    /// Call after the round has taken these steps. It goes back to them, and plays forward again.
    void roll_back(const Steps& steps);

    /// Takes the steps that are due by `time`.
    void advance(Duration time);
    [[nodiscard]] std::optional<Duration> next_due() const;

    /// Whether a snake of this machine's is playing. If none is, the boards are the confirmed ones.
    [[nodiscard]] bool is_needed() const;
    [[nodiscard]] const Boards& boards() const { return boards_; }
    [[nodiscard]] const std::vector<SnakeId>& own_seats() const { return own_seats_; }

    /// How far the snakes have glided into the last step, from 0 to 1.
    [[nodiscard]] float progress(Duration time) const;

    /// The turn that a snake is about to make.
    [[nodiscard]] Direction next_turn(SnakeId seat) const;

    /// How many times the boards have proved wrong.
    [[nodiscard]] int corrections() const { return corrections_; }

private:
    void start_from_confirmed();
    void step();

    const ConfirmedRound* round_;
    std::vector<SnakeId> own_seats_;
    PerSnake<TurnSchedule> unconfirmed_;  // The turns that the host has yet to take.
    PerSnake<TurnSchedule> waiting_;      // Those that `boards_` has yet to take.
    Boards boards_;
    Duration next_due_{};
    int corrections_;
};

}  // namespace serpiente::net
