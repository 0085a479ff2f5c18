#include "app/modes/daily_results.hpp"

#include <algorithm>

namespace serpiente {

DailyResult daily_result(Day day, std::span<const GameSummary> games) {
    const Setup setup = daily_challenge(day).setup;
    const std::uint64_t table_id = setup.score_table_id();
    DailyResult result;
    for (const GameSummary& game : games) {
        if (game.table_id != table_id || game.seed != setup.seed) continue;
        if (game.attempt) ++result.attempts;
        if (game.ranked() && !result.best) result.best = game;
    }
    if (const auto times = medal_times(day); times && result.best)
        result.medal = times->medal_for(result.best->milliseconds);
    return result;
}

std::set<Day> streak_days(std::span<const GameSummary> games) {
    std::set<Day> days;
    for (const GameSummary& game : games) {
        const auto day = parse_day(game.date);
        if (!game.ranked() || !day || days.contains(*day) || game.seed != daily_seed(*day))
            continue;
        if (game.table_id == daily_challenge(*day).setup.score_table_id()) days.insert(*day);
    }
    return days;
}

Streaks count_streaks(const std::set<Day>& days, Day today) {
    constexpr std::chrono::days one_day(1);
    Streaks streaks;
    for (int run = 0; const Day day : days) {
        run = days.contains(day - one_day) ? run + 1 : 1;
        streaks.best = std::max(streaks.best, run);
        if (day == today || day == today - one_day) streaks.current = run;
    }
    return streaks;
}

}  // namespace serpiente
