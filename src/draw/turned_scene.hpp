#pragma once

#include <optional>
#include <vector>

#include "core/quarter_turn.hpp"
#include "draw/board_view.hpp"

namespace serpiente {

/// Turns scenes a quarter anticlockwise. It is the game that is turned and not its picture, so
/// views draw their art and text the right way up, and know nothing of it.
class TurnedScene {
public:
    /// The result points into this object, and lasts until the next call.
    Scene of(Scene scene);

private:
    /// A game is turned again only when it has changed.
    struct Copy {
        GameWatcher watcher;
        std::optional<Game> game;

        const Game* of(const Game* original, int corrections, const QuarterTurn& turn);
    };

    std::optional<QuarterTurn> turn_;
    Copy game_;
    std::array<Copy, max_ghosts> ghosts_;
    std::vector<Cell> route_;
};

}  // namespace serpiente
