#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "formats/recording.hpp"

namespace serpiente {

/// A game that keeps its commands, so that it can be played again or saved. It is a value.
class RecordedGame {
public:
    explicit RecordedGame(const Setup& setup) : game_(setup) {}

    [[nodiscard]] const Game& game() const { return game_; }

    /// Step after step, a command for each snake that takes one.
    [[nodiscard]] std::span<const Direction> history() const { return history_; }

    /// Does nothing once the game has ended.
    void step(const Commands& commands) {
        if (!game_.running()) return;
        history_.push_back(commands.front());
        if (!game_.is_solo())
            history_.insert(history_.end(), commands.begin() + 1,
                            commands.begin() + game_.setup().snakes);
        game_.step(commands);
    }

    void restart(std::uint64_t seed) {
        history_.clear();
        game_.restart(seed);
    }

    /// After this, the history alone no longer leads to the game, and there can be no recording.
    void reseed(std::uint64_t seed) { game_.reseed(seed); }

    /// The text of a `.replay` file of the game so far. It takes only the labels from `header`.
    [[nodiscard]] std::string recording(GameHeader header) const;

private:
    std::vector<Direction> history_;
    Game game_;
};

}  // namespace serpiente
