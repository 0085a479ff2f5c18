#pragma once

#include <optional>
#include <string>

#include "app/new_game.hpp"
#include "app/scene.hpp"
#include "core/error.hpp"

namespace serpiente {

/// The opening position of a game that the player is choosing.
class Preview {
public:
    /// Does nothing if this is the game already shown.
    void show(GameChoice choice, const MazeSummary& maze) {
        choice.maze = maze.id;
        choice.seed = 1;
        if (choice == shown_) return;
        shown_ = choice;
        try {
            game_.emplace(plan_game(choice, load_maze(maze)).setup);
        } catch (const Error&) {
            game_.reset();
        }
    }

    /// Whether the rules can be played in the maze at all.
    [[nodiscard]] bool playable() const { return game_.has_value(); }
    [[nodiscard]] Scene scene() const { return {.game = game_ ? &*game_ : nullptr}; }

private:
    std::optional<GameChoice> shown_;
    std::optional<Game> game_;
};

}  // namespace serpiente
