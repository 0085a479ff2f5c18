#include "app/screens/records/game_kinds.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "app/text/level_phrases.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "app/text/twist_phrases.hpp"

namespace serpiente {
namespace {

constexpr std::size_t most_bars = 20;

/// Every win of a sprint or a level has eaten as much as any other.
bool is_judged_by_time(const GameSummary& game) {
    return game.sprint || (game.mode() == Mode::campaign && game.won);
}

bool is_daily(const GameKind& kind) {
    return std::ranges::count(kind.games, Mode::daily, &GameSummary::mode) > 0;
}

std::string kind_title(const GameKind& kind) {
    const GameSummary& game = kind.best();
    if (game.mode() == Mode::campaign) return saved_game_title(game);
    const bool daily = is_daily(kind);
    std::string title = game.sprint ? goal_title(game.goal) : rules_title(game.rule_set);
    if (daily || game.snakes > 1) title = daily ? tr("Daily challenge") : tr("Versus");
    return title + " · " + maze_title(game.maze_name);
}

std::string kind_detail(const GameKind& kind) {
    const GameSummary& game = kind.best();
    if (is_daily(kind) && game.sprint) return twists_title(game.twists);
    if (game.mode() == Mode::campaign) return with_twists_title(tr("Campaign"), game.twists);
    std::string text = fmt::format("{} × {} · ", game.floor_size.x, game.floor_size.y) +
                       tr("speed: {}", game.speed);
    const RuleSet* set = find_rule_set(game.rule_set);
    const bool is_battlesnake_match = game.snakes > 1 && set != nullptr && set->rules.battlesnake;
    if (game.sprint || is_battlesnake_match) text = rules_title(game.rule_set) + " · " + text;
    if (game.snakes > 1) {
        text += " · " + tr("snakes: {}", game.snakes);
    } else if (set != nullptr && game.foods != set->rules.foods) {
        text += " · " + tr("apples: {}", game.foods);
    }
    if (game.floor_size == game.size) text += " · " + tr("open edges");
    return with_twists_title(text, game.twists);
}

/// Kinds may differ in what no label shows, such as one wall. The later ones get a number.
void number_twins(std::vector<GameKind>& kinds) {
    const auto first_played = [](const GameKind& kind) {
        return std::pair(std::ranges::min(kind.games, {}, &GameSummary::date)->date,
                         kind.best().table_id);
    };
    std::ranges::sort(kinds, {}, first_played);
    std::map<std::pair<std::string, std::string>, int> seen;
    for (GameKind& kind : kinds) {
        if (const int number = ++seen[{kind.title, kind.detail}]; number > 1)
            kind.title += fmt::format(" ({})", number);
    }
}

std::string period_text(const std::string& first_day, const std::string& last_day) {
    return first_day == last_day ? first_day : first_day + " – " + last_day;
}

struct Totals {
    std::size_t games = 0;
    std::int64_t foods = 0;
    std::int64_t milliseconds = 0;
    int longest = 0;

    void add(const GameSummary& game) {
        if (!game.counted()) return;
        ++games;
        foods += game.foods_eaten;
        milliseconds += game.milliseconds;
        longest = std::max(longest, game.length);
    }

    [[nodiscard]] std::vector<Fact> figures() const {
        return {{Icon::score, std::to_string(games), tr("Games")},
                {Icon::food, std::to_string(foods), tr("Apples eaten")},
                {Icon::length, std::to_string(longest), tr("Longest snake")},
                {Icon::clock, clock_text(milliseconds), tr("Time played")}};
    }
};

}  // namespace

std::vector<GameKind> sort_into_kinds(std::span<const GameSummary> games) {
    std::map<std::uint64_t, GameKind> by_id;
    for (const GameSummary& game : games) {
        if (!game.listed()) continue;
        GameKind& kind = by_id[game.table_id];
        kind.games.push_back(&game);
        kind.last_played = std::max<std::string_view>(kind.last_played, game.date);
    }
    auto attempts = count_attempts(games);
    std::vector<GameKind> kinds;
    for (auto& [id, kind] : by_id) {
        kind.attempts = attempts[id];
        kind.title = kind_title(kind);
        kind.detail = kind_detail(kind);
        kinds.push_back(std::move(kind));
    }
    number_twins(kinds);
    std::ranges::sort(kinds, std::greater(), [](const GameKind& kind) {
        return std::tuple(kind.best().ranked() || kind.attempts > 0, kind.last_played,
                          kind.best().table_id);
    });
    return kinds;
}

std::string result_of(const GameSummary& game) {
    if (!game.ranked()) return "–";
    return is_judged_by_time(game) ? sprint_time_text(game.milliseconds)
                                   : std::to_string(game.score);
}

std::string describe_game(const GameSummary& game) {
    std::string text = game_title(game);
    text += '\n' + tr("{} × {} cells", game.floor_size.x, game.floor_size.y);
    text += " · " + tr("apples: {}", game.foods) + " · " + tr("growth: {}", game.growth);
    if (game.snakes > 1) text += " · " + tr("snakes: {}", game.snakes);
    if (game.twists.count() > few_twists) text += '\n' + twists_in_full(game.twists);
    if (game.mode() == Mode::daily) text += '\n' + tr("The daily challenge of {}", game.level);
    if (game.played_online()) text += '\n' + tr("Played online, so not ranked.");
    if (game.assisted()) text += '\n' + tr("Played with help, so not ranked.");
    return text;
}

StatisticsPanel statistics_of(const GameKind& kind) {
    const bool timed = is_judged_by_time(kind.best());
    Totals totals;
    std::vector<const GameSummary*> charted;
    for (const GameSummary* game : kind.games) {
        totals.add(*game);
        if (game->ranked() && is_judged_by_time(*game) == timed) charted.push_back(game);
    }
    std::ranges::sort(charted, {}, [](auto* game) { return std::tie(game->date, game->file); });

    StatisticsPanel panel{.figures = totals.figures(),
                          .caption = timed ? tr("Your latest times") : tr("Your latest scores")};
    const auto latest = std::span(charted).last(std::min(most_bars, charted.size()));
    for (const GameSummary* game : latest) {
        panel.chart.push_back(
            {timed ? game->milliseconds : game->score, result_of(*game), game == &kind.best()});
    }
    if (latest.empty()) {
        panel.caption = tr("No game of this kind is ranked yet.");
    } else {
        panel.period =
            period_text(local_date(latest.front()->date), local_date(latest.back()->date));
    }
    return panel;
}

StatisticsPanel statistics_of(std::span<const GameSummary> games) {
    Totals totals;
    std::map<std::string, std::int64_t> apples_by_day;
    for (const GameSummary& game : games) {
        totals.add(game);
        if (game.counted()) apples_by_day[local_date(game.date)] += game.foods_eaten;
    }
    while (apples_by_day.size() > most_bars) apples_by_day.erase(apples_by_day.begin());

    StatisticsPanel panel{.figures = totals.figures(),
                          .caption = tr("Apples on each day that you played")};
    for (const auto& [day, apples] : apples_by_day)
        panel.chart.push_back({apples, std::to_string(apples)});
    if (panel.chart.empty()) return panel;
    std::ranges::max_element(panel.chart, {}, &StatisticsPanel::Bar::value)->best = true;
    panel.period = period_text(apples_by_day.begin()->first, apples_by_day.rbegin()->first);
    return panel;
}

}  // namespace serpiente
