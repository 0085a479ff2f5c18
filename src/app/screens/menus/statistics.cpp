#include <algorithm>

#include "app/screens/menus/listed_games.hpp"
#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

struct Totals {
    std::size_t games = 0;
    std::int64_t foods = 0;
    std::int64_t milliseconds = 0;
    int longest = 0;
    std::vector<std::int64_t> latest_scores;
};

Totals add_up(std::span<const GameSummary> games) {
    constexpr std::size_t games_charted = 30;
    Totals totals;
    std::vector<const GameSummary*> ranked;
    for (const GameSummary& game : games) {
        if (!game.counted()) continue;
        ++totals.games;
        totals.foods += game.foods_eaten;
        totals.milliseconds += game.milliseconds;
        totals.longest = std::max(totals.longest, game.length);
        if (game.ranked()) ranked.push_back(&game);
    }
    std::ranges::sort(ranked, {}, &GameSummary::date);
    for (const GameSummary* game : std::span(ranked).last(std::min(games_charted, ranked.size()))) {
        totals.latest_scores.push_back(game->score);
    }
    return totals;
}

class StatisticsScreen : public Screen {
public:
    using Screen::Screen;

    void appear() override { scores_.refresh(); }

    bool update() override {
        if (scores_.poll()) totals_ = add_up(scores_.games());
        return scores_.waiting();
    }

    [[nodiscard]] Page page() const override {
        const StatisticsBody body{
            .figures = {{Icon::score, std::to_string(totals_.games), tr("Games")},
                        {Icon::food, std::to_string(totals_.foods), tr("Apples eaten")},
                        {Icon::length, std::to_string(totals_.longest), tr("Longest snake")},
                        {Icon::clock, clock_text(totals_.milliseconds), tr("Time played")}},
            .chart = totals_.latest_scores,
            .caption =
                totals_.latest_scores.empty() ? scores_.why_empty() : tr("Your latest scores")};
        return {.title = tr("Statistics"),
                .body = body,
                .hints = {context.keys.hint({Action::back}, tr("Back"))}};
    }

private:
    ListedGames scores_{context, context.storage.scores};
    Totals totals_;
};

}  // namespace

std::unique_ptr<Screen> statistics_screen(Context& context) {
    return std::make_unique<StatisticsScreen>(context);
}

}  // namespace serpiente
