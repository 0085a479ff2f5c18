#pragma once

#include <array>
#include <functional>
#include <optional>
#include <utility>

#include "app/crew.hpp"
#include "app/scene.hpp"
#include "app/turn_queue.hpp"

namespace serpiente {

struct Handling {
    bool turn_queue = true;
    bool crash_grace = true;
};

/// A game being played in real time: it decides when each step is taken, and with what commands.
class Session {
public:
    enum class Phase : std::uint8_t { waiting, countdown, running, paused, finished };

    static constexpr Time countdown_length = 3s;
    /// A step later than this does not try to make up the time, so none follows on its heels.
    static constexpr Time catch_up_limit = 40ms;
    /// A step later than this means that the player has not been seeing the game.
    static constexpr Time stall_limit = 250ms;
    /// The pace at which steps do not wait at all.
    static constexpr int flat_out = 1 << 20;

    using StepHandler = std::function<void(const Game&, const Commands&)>;

    /// `on_step` is told of every step, after it is taken.
    Session(Game game, Handling handling, StepHandler on_step = {});

    void steer(int player, Direction direction, Time now);

    /// Ends the wait for a steering key.
    void go(Time now);
    void pause();
    void resume(Time now);

    /// Takes a step if one is due. Call it at the deadline, or as often as you like. A game that
    /// nobody steers may have many due: `catch_up` calls it until they are taken.
    void advance(Time now);
    [[nodiscard]] std::optional<Time> deadline() const;

    /// Puts another state of the game in place, and waits for a steering key.
    void restore(Game game);
    void set_handling(Handling handling) { handling_ = handling; }
    void set_crew(Crew crew) { crew_ = std::move(crew); }

    /// Runs the game this many times faster for as long as no person is steering in it.
    void set_pace(int pace, Time now);

    [[nodiscard]] const Crew& crew() const { return crew_; }
    [[nodiscard]] bool unattended() const { return crew_.drives_all(game_); }
    [[nodiscard]] int pace() const { return unattended() ? pace_ : 1; }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] Time period() const { return Time(game_.rules().step_ms * 1ms) / pace(); }

    /// The number that a countdown is showing: 3, 2 or 1.
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Scene scene(Time now) const;

private:
    [[nodiscard]] bool alone() const { return game_.snakes().size() == 1; }
    [[nodiscard]] bool is_fatal(Direction command) const;
    void start_countdown(Time now);
    void step_when_due(Time now);
    void hurry(Time now);
    void step(Time at);

    Game game_;
    Handling handling_;
    StepHandler on_step_;
    std::array<TurnQueue, max_snakes> queues_;
    Crew crew_;
    Phase phase_ = Phase::waiting;
    Time due_{};  // When the next step, or the countdown's next number, is due.
    bool in_grace_ = false;
    int count_ = 0;
    int pace_ = 1;
    int batch_ = 1;      // The most steps that `hurry` takes at once.
    Time hurried_at_{};  // The moment that it is catching up with.
};

}  // namespace serpiente
