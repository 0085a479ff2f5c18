#pragma once

#include <deque>
#include <vector>

#include "formats/recording.hpp"

namespace serpiente {

/// A game's turns, from which it can be rebuilt at any step, for seeking, rewinding and ghosts.
/// It keeps snapshots at even intervals, so that a seek replays only the steps since one of them.
class Timeline {
public:
    explicit Timeline(const Setup& setup);
    explicit Timeline(const Recording& recording);

    [[nodiscard]] int steps() const { return steps_; }

    void append(const Commands& commands);

    /// Takes a snapshot of a game from this timeline, if the next one is due at its step.
    void offer_snapshot(const Game& game);

    /// Forgets everything after this step.
    void truncate(int step);

    /// The game after `step` steps, or at the nearer end.
    [[nodiscard]] Game at(int step);

    /// Takes the next step of a game from this timeline, if there is one.
    void advance(Game& game) const;

    /// The command that a snake of a game from this timeline gets on its next step.
    [[nodiscard]] Direction next_command(const Game& game, SnakeId snake) const;

private:
    std::deque<Recording::Turn> turns_;
    std::vector<Game> snapshots_;
    int spacing_;  // Wider for larger boards, so that snapshots take a few bytes for each step.
    int steps_ = 0;
};

}  // namespace serpiente
