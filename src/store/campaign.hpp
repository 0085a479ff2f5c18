#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/game_summary.hpp"
#include "formats/maze_entry.hpp"
#include "play/landscape.hpp"

namespace serpiente {

inline constexpr int levels_per_chapter = 6;
inline constexpr std::size_t level_count = std::size_t{levels_per_chapter} * landscape_count;
inline constexpr int levels_opened_by_a_win = 3;

/// A maze whose header makes it a level. Its id, grid, seed and rules never change, since players'
/// progress is found by them.
struct Level {
    /// Each point that is not an apple's own, as from an extra, takes this many steps off a win.
    static constexpr int steps_per_bonus_point = 3;

    MazeEntry maze;
    int number = 0;
    Setup setup;
    std::optional<Strength> rival;  ///< Who races the player to the goal, if anyone does.
    int three_stars = 0;            ///< The most steps that earn three stars, and two.
    int two_stars = 0;

    [[nodiscard]] GameHeader header() const;

    /// From 0. Each has the landscape of the same number.
    [[nodiscard]] int chapter() const { return (number - 1) / levels_per_chapter; }
    [[nodiscard]] Landscape landscape() const { return static_cast<Landscape>(chapter()); }
    [[nodiscard]] bool is_finale() const { return number % levels_per_chapter == 0; }

    /// What a win in this many counted steps earns.
    [[nodiscard]] int stars(int steps) const;

    /// The fewest counted steps in which any of these games won the level without help.
    [[nodiscard]] std::optional<int> best_steps(std::span<const GameSummary> games) const;
};

/// Whether the first snake has reached the goal, or has beaten its rival.
inline bool is_level_won(const Game& game) {
    return game.status() == Status::won || game.winner() == first_snake;
}

/// The steps that a game's stars are judged by: those that it took, less the bonus.
int counted_steps(const Game& game);

/// The level at this place in the campaign, from 0. Each is parsed when it is first asked for.
const Level& level_at(std::size_t place);

/// All the levels, in order.
std::span<const Level> campaign();

/// Null if no level's maze has this id.
const Level* level_with_id(std::string_view id);

/// The stars of each level that these games have won.
std::vector<int> stars_won(std::span<const GameSummary> games);

/// The level that a game is of, or null. Labels can be edited, so this goes by what checksums
/// cover.
const Level* level_of(const Setup& setup);

/// A level has its landscape wherever it is shown: played, previewed, raced or replayed.
inline Landscape landscape_of(const Game& game) {
    const Level* level = level_of(game.setup());
    return level != nullptr ? level->landscape() : Landscape::garden;
}

/// Whether a level can be played, given which have been won, in order. The first three of each half
/// of the campaign are open, and a win opens the next three, so one hard level bars no other.
bool is_open(const Level& level, std::span<const std::optional<int>> best_steps);

}  // namespace serpiente
