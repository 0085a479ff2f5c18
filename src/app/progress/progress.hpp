#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "app/modes/daily_results.hpp"

// What a player has done. Nothing of it is stored: it is all worked out from their saved games.

namespace serpiente {

/// Something about a player's games that can be counted, and that playing never makes smaller.
enum class Measure : std::uint8_t {
    apples,         ///< In all games together.
    length,         ///< Of the longest snake.
    boards_filled,  ///< By a lone snake.
    fast_apples,    ///< The most in one game at `fast_speed` or above.
    sprint_apples,  ///< In the longest sprint that was finished.
    levels,         ///< Those that have been won.
    perfect_levels,
    stars,
    streak,  ///< The longest, of daily challenges.
    medals,
    gold_medals,
    rounds_won,     ///< Against other snakes, outside the campaign.
    snakes_beaten,  ///< The most in one such round.
    twists,         ///< Those with which an apple has been eaten.
    originals,      ///< The same, of the two tutorials' games.
};

inline constexpr int fast_speed = 8;

/// So much of a measure.
struct Goal {
    Measure measure{};
    int count = 0;

    friend bool operator==(Goal, Goal) = default;
};

struct PlayerProgress {
    std::array<std::int64_t, static_cast<std::size_t>(Measure::originals) + 1> counts{};
    Day day;            ///< When it was measured.
    DailyResult today;  ///< Of that day.
    int current_streak = 0;

    [[nodiscard]] std::int64_t of(Measure measure) const {
        return counts.at(static_cast<std::size_t>(measure));
    }
    [[nodiscard]] bool has_reached(Goal goal) const { return of(goal.measure) >= goal.count; }
};

/// `games` are in the order of the score tables. Those that were played with help add nothing.
PlayerProgress measure_progress(std::span<const GameSummary> games, Day today);

}  // namespace serpiente
