#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "play/pacer.hpp"
#include "play/scene.hpp"
#include "play/seats.hpp"

// Source: Con Clase, for a snake that stands still until the first key.

namespace serpiente {

/// The settings that make steering more forgiving.
struct SteeringAids {
    bool turn_queue = true;   ///< Whether quick turns are all made, and not only the last.
    bool crash_grace = true;  ///< Whether a lone snake waits half a step before it crashes.
};

/// A game being played in real time. Its Pacer says when to step, and its Seats with what commands.
class LiveGame {
public:
    enum class Phase : std::uint8_t { waiting, countdown, running, paused, finished };

    static constexpr Duration countdown_length = 3s;
    /// A step later than this means that the player has not been seeing the game, so it pauses.
    static constexpr Duration stall_limit = 250ms;
    /// The pace at which steps do not wait at all.
    static constexpr int max_pace = 1 << 20;

    /// A step that is due waits for bots that still have time to think, and looks this often.
    static constexpr Duration bot_check_interval = 2ms;

    using StepHandler = std::function<void(const Game&, const Commands&)>;

    /// `on_step` is told of every step, after it is taken.
    LiveGame(Game game, SteeringAids aids, StepHandler on_step = {});

    /// A steering key. It is ignored if the game has no such snake.
    void steer(SnakeId snake, Direction direction, TimePoint now);

    /// Ends the wait for a steering key.
    void go(TimePoint now);
    void pause();
    void resume(TimePoint now);

    /// Takes no more steps, though the game itself could go on.
    void finish() { phase_ = Phase::finished; }

    /// Takes a step if one is due. Call it at the deadline, or as often as you like. A game that
    /// nobody steers may have many due: `catch_up` calls it until they are taken.
    void advance(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const;

    /// Puts another state of the game in place, and waits for a steering key.
    void restore(Game game);
    void set_aids(SteeringAids aids) { aids_ = aids; }
    void set_seats(Seats seats);

    /// Runs the game this many times faster for as long as no person is steering in it.
    void set_pace(int pace, TimePoint now);

    [[nodiscard]] const Seats& seats() const { return seats_; }
    [[nodiscard]] bool unattended() const { return !seats_.has_living_person(game_); }
    [[nodiscard]] int pace() const { return unattended() ? pace_ : 1; }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] Duration period() const { return Duration(game_.step_ms() * 1ms) / pace(); }

    /// How long the step that is due has waited for bots.
    [[nodiscard]] Duration time_held(TimePoint now) const {
        return held_until_ ? now - held_since_ : Duration::zero();
    }

    /// The number that a countdown is showing: 3, 2 or 1.
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Scene scene(TimePoint now) const;

private:
    [[nodiscard]] bool is_fatal(Direction command) const;
    [[nodiscard]] Direction next_turn(SnakeId snake) const;
    bool hold_for_bots(TimePoint now);
    void step_or_begin_grace(TimePoint now);
    void end_grace(TimePoint now);
    void step_in_batch(TimePoint now);
    void step();

    Game game_;
    SteeringAids aids_;
    StepHandler on_step_;
    Seats seats_;
    Pacer pacer_;
    Phase phase_ = Phase::waiting;
    bool in_grace_ = false;                // Whether a fatal step is being held back.
    std::optional<TimePoint> held_until_;  // When to look again, if a step waits for a bot.
    TimePoint held_since_;
    int count_ = 0;
    int pace_ = 1;
};

}  // namespace serpiente
