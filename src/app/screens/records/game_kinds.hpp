#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/ui/page.hpp"
#include "formats/game_summary.hpp"

// The player's games, sorted into kinds. Each kind has a score table of its own.

namespace serpiente {

struct GameKind {
    std::vector<const GameSummary*> games;  ///< The finished ones, the best first. Never empty.
    int attempts = 0;                       ///< At a sprint.
    std::string_view last_played;
    std::string title;  ///< No two kinds have the same title and detail.
    std::string detail;

    [[nodiscard]] const GameSummary& best() const { return *games.front(); }
};

/// The kind that was played last comes first, and those only ever played with help last.
std::vector<GameKind> sort_into_kinds(std::span<const GameSummary> games);

/// What a game ranks by: its score, or the time in which it reached a goal.
std::string result_of(const GameSummary& game);

/// All that sets a game's rules and board apart, in a few lines.
std::string describe_game(const GameSummary& game);

/// A kind's figures, and a chart of its latest results.
StatisticsPanel statistics_of(const GameKind& kind);

/// The figures of all games together, and a chart of the apples eaten on the latest days of play.
StatisticsPanel statistics_of(std::span<const GameSummary> games);

}  // namespace serpiente
