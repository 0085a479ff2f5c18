#pragma once

#include <optional>

#include "draw/smooth/snake_view.hpp"

namespace serpiente {

/// Draws one of a scene's ghosts in a smooth theme, if the scene has it.
class GhostView {
public:
    /// `number` is its place among the ghosts. `game_change` is that of the game that it is seen
    /// in, and is `stepped` for a correction that brings a new step.
    void update(const Frame& frame, std::size_t number, GameChange game_change, Damage& damage);
    void paint(Canvas canvas, const SmoothStyle& style, float unit) const;

    [[nodiscard]] bool gliding() const { return snake_ && snake_->gliding(); }

private:
    GameWatcher watcher_;
    std::optional<SnakeView> snake_;
    SnakeId look_ = first_snake;
    bool stepped_ = false;  // Whether it moved on the last step.
};

}  // namespace serpiente
