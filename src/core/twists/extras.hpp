#pragma once

#include <algorithm>

#include "core/twists/twist.hpp"

// Source: Con Clase, for the extra foods, their two counters and their sixteen pictures.

namespace serpiente {

/// The rule `extras`: now and then a bonus appears for a while. There is at most one at a time.
class Extras final : public Twist {
public:
    static constexpr int min_wait = 150;  ///< In steps, from when the last one went.
    static constexpr int max_wait = 200;
    static constexpr int full_life = 64;
    static constexpr int looks = 4;
    static constexpr int pictures = 16;  ///< Of each look, which show it ageing.

    static constexpr int picture(int life) { return (full_life - life) / (full_life / pictures); }

    /// The steps until the next one is due. It means nothing while one is on the board.
    [[nodiscard]] int countdown(int steps) const { return std::max(0, due_step_ - steps); }

    void on_start(GameState& state) override { schedule_next(state); }
    void on_eaten(GameState& state, const Ate& ate) override {
        if (ate.item.kind == ItemKind::extra) count_gone(state);
    }
    void on_step_end(GameState& state) override {
        if (state.setup.rules.extras && state.steps >= due_step_) place_or_age(state);
    }

private:
    void place_or_age(GameState& state);
    void count_gone(const GameState& state);
    void schedule_next(const GameState& state);

    unsigned gone_ = 0;  // How many have been eaten or have expired.
    int due_step_ = 0;   // The step from which the present or next one may appear.
};

}  // namespace serpiente
