#pragma once

#include <algorithm>

#include "core/game_state.hpp"

// Source: Con Clase, for the extra foods, their two counters and their sixteen pictures.

namespace serpiente {

/// The rule `extras`: now and then a bonus appears for a while. There is at most one at a time.
class Extras {
public:
    static constexpr int min_wait = 150;  ///< In steps, from when the last one went.
    static constexpr int max_wait = 200;
    static constexpr int full_life = 64;
    static constexpr int looks = 4;
    static constexpr int pictures = 16;  ///< Of each look, which show it ageing.

    static constexpr int picture(int life) { return (full_life - life) / (full_life / pictures); }

    /// The steps until the next one is due. It means nothing while one is on the board.
    [[nodiscard]] int countdown(int steps) const { return std::max(0, due_step_ - steps); }

    void on_start(const GameState& state) { schedule_next(state); }
    void on_eaten(const GameState& state, const Ate& ate) {
        if (ate.item.kind == ItemKind::extra) count_gone(state);
    }
    void on_step_end(GameState& state) {
        if (state.setup.rules.extras && state.steps >= due_step_) place_or_age(state);
    }

private:
    void place_or_age(GameState& state);
    void count_gone(const GameState& state);
    void schedule_next(const GameState& state);

    unsigned gone_ = 0;  // How many have been eaten or have expired.
    int due_step_ = 0;   // The step from which the present or next one may appear.
};

/// The most growth that one item can bring.
constexpr int max_item_growth(const Rules& rules) {
    const Item new_extra{.kind = ItemKind::extra, .life = Extras::full_life};
    return std::max(rules.growth, rules.extras ? meal_of(new_extra, rules).growth : 0);
}

}  // namespace serpiente
