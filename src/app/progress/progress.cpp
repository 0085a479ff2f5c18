#include "app/progress/progress.hpp"

#include <algorithm>
#include <set>

#include "store/campaign.hpp"

namespace serpiente {
namespace {

std::int64_t& count_of(PlayerProgress& progress, Measure measure) {
    return progress.counts.at(static_cast<std::size_t>(measure));
}

void keep_highest(PlayerProgress& progress, Measure measure, int value) {
    count_of(progress, measure) = std::max<std::int64_t>(progress.of(measure), value);
}

/// A lone snake that wins with apples still to eat has run out of room.
bool filled_board(const GameSummary& game) {
    return game.snakes == 1 && game.won && (game.goal == 0 || game.foods_eaten < game.goal);
}

void measure_games(PlayerProgress& progress, std::span<const GameSummary> games) {
    using enum Measure;
    TwistSet twists_played;
    std::set<std::string_view> originals_played;
    for (const GameSummary& game : games) {
        if (!game.counted()) continue;
        count_of(progress, apples) += game.foods_eaten;
        keep_highest(progress, length, game.length);
        if (filled_board(game)) ++count_of(progress, boards_filled);
        if (game.speed >= fast_speed) keep_highest(progress, fast_apples, game.foods_eaten);
        if (game.has_sprint_time()) keep_highest(progress, sprint_apples, game.foods_eaten);
        if (game.snakes > 1 && game.won && game.mode() != Mode::campaign) {
            ++count_of(progress, rounds_won);
            keep_highest(progress, snakes_beaten, game.snakes - 1);
        }
        twists_played.bits |= game.twists.bits;
        if (game.mode() == Mode::original) originals_played.insert(game.rule_set);
    }
    count_of(progress, twists) = twists_played.count();
    count_of(progress, originals) = std::ssize(originals_played);
}

void measure_campaign(PlayerProgress& progress, std::span<const GameSummary> games) {
    for (const int stars : stars_won(games)) {
        ++count_of(progress, Measure::levels);
        count_of(progress, Measure::stars) += stars;
        if (stars == 3) ++count_of(progress, Measure::perfect_levels);
    }
}

void measure_dailies(PlayerProgress& progress, std::span<const GameSummary> games, Day today) {
    std::set<Day> days_played;
    for (const GameSummary& game : games) {
        if (const auto day = parse_day(game.level); day && game.ranked()) days_played.insert(*day);
    }
    for (const Day day : days_played) {
        const DailyResult result = daily_result(day, games);
        if (result.medal != Medal::none) ++count_of(progress, Measure::medals);
        if (result.medal == Medal::gold) ++count_of(progress, Measure::gold_medals);
        if (day == today) progress.today = result;
    }
    const Streaks streaks = count_streaks(streak_days(games), today);
    count_of(progress, Measure::streak) = streaks.best;
    progress.current_streak = streaks.current;
}

}  // namespace

PlayerProgress measure_progress(std::span<const GameSummary> games, Day today) {
    PlayerProgress progress{.day = today};
    measure_games(progress, games);
    measure_campaign(progress, games);
    measure_dailies(progress, games, today);
    return progress;
}

}  // namespace serpiente
