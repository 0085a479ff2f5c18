#pragma once

#include <optional>
#include <span>

#include "formats/game_summary.hpp"
#include "store/maze_library.hpp"

namespace serpiente {

/// A built-in maze whose header makes it a level. Its id, grid, seed and rules never change, since
/// players' progress is found by them.
struct Level {
    const MazeEntry* maze = nullptr;
    int number = 0;
    Setup setup;
    int three_stars = 0;  ///< The most steps that earn three stars, and two.
    int two_stars = 0;

    [[nodiscard]] GameHeader header() const;

    /// What a win in this many steps earns.
    [[nodiscard]] int stars(int steps) const;

    /// The fewest steps in which any of these games won the level without help.
    [[nodiscard]] std::optional<int> best_steps(std::span<const GameSummary> games) const;
};

/// The levels, in order.
std::span<const Level> campaign();

/// The level that a game is of, or null.
const Level* level_of(const GameHeader& header);

}  // namespace serpiente
