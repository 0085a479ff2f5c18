#pragma once

#include "core/game_state.hpp"

namespace serpiente {

/// A rule that a game may have or not, and that keeps state of its own. It overrides the hooks that
/// it needs. They are called in every game, so it must check for itself that its rule is on.
class Twist {
public:
    /// Once, when the snakes and the first food are in place.
    virtual void on_start(GameState&) {}

    /// When a snake has eaten an item, which has left the board.
    virtual void on_eaten(GameState&, const Ate&) {}

    /// When the snakes have moved and the food is refilled, unless a crash has ended the game.
    virtual void on_step_end(GameState&) {}

protected:
    ~Twist() = default;
};

}  // namespace serpiente
