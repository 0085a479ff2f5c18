#pragma once

#include <set>
#include <span>

#include "app/modes/daily.hpp"
#include "formats/game_summary.hpp"

// What the saved games say of the daily challenges. Labels can be edited, so a day's game is known
// by its table and its seed.

namespace serpiente {

struct DailyResult {
    std::optional<GameSummary> best;  ///< Of the ranked games.
    int attempts = 0;                 ///< At a sprint.
    Medal medal = Medal::none;
};

/// `games` are in the order of the score tables, the best first.
DailyResult daily_result(Day day, std::span<const GameSummary> games);

/// The days on which a game of that same day's challenge was begun, and went on to rank.
std::set<Day> streak_days(std::span<const GameSummary> games);

/// Runs of days, one after another.
struct Streaks {
    int current = 0;  ///< Up to today or, since there is still time, up to yesterday.
    int best = 0;
};

Streaks count_streaks(const std::set<Day>& days, Day today);

}  // namespace serpiente
