#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "learn/recorded_game.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {

/// When an episode is cut short, though its game could go on. 0 is no limit.
struct EpisodeLimits {
    int steps = 0;
    int steps_without_food = 0;
};

/// What a step brings a learner, in Gymnasium's terms.
struct Feedback {
    float reward = 0;
    bool terminated = false;  ///< Its snake has died, or the game has been decided.
    bool truncated = false;   ///< A limit has been reached.
};

/// A game in which a learner steers the first snake, and rivals steer the rest. It begins on a
/// cache line, so that a batch fetches as few of those as it can.
class alignas(64) Episode {
public:
    Episode(const GameHeader& header, EpisodeLimits limits);

    [[nodiscard]] const RecordedGame& recorded_game() const { return recorded_; }
    [[nodiscard]] const Game& game() const { return recorded_.game(); }
    [[nodiscard]] bool has_ended() const { return has_ended_; }

    /// The reward is the points gained, counted in foods, with 1 more for a win and 1 less for a
    /// defeat. The episode must not have ended.
    Feedback step(Direction action);

    void restart(std::uint64_t seed);

    /// Restarts with a seed that follows from the last, so one seed decides a run of episodes.
    void start_next() { restart(Hash().add(game().setup().seed).value()); }

private:
    void seat_rivals();
    void add_rivals_commands(Commands& commands);
    [[nodiscard]] Feedback ending() const;

    EpisodeLimits limits_;
    int last_meal_ = 0;  // The step on which the learner last scored.
    bool has_ended_ = false;
    RecordedGame recorded_;
    std::vector<Strength> strengths_;
    std::vector<std::unique_ptr<Pilot>> rivals_;
};

}  // namespace serpiente
