#include <algorithm>

#include "app/screens/listed_games.hpp"
#include "app/screens/screens.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

constexpr std::size_t games_charted = 30;

class StatisticsScreen : public Screen {
public:
    using Screen::Screen;

    void appear() override { scores_.refresh(); }

    bool poll() override {
        if (scores_.poll()) add_up();
        return scores_.waiting();
    }

    Page page() override {
        Page page{.layout = Page::Layout::sheet, .title = tr("Statistics"), .columns = 4};
        page.facts = {{Icon::score, std::to_string(games_), tr("Games")},
                      {Icon::food, std::to_string(foods_), tr("Apples eaten")},
                      {Icon::length, std::to_string(longest_), tr("Longest snake")},
                      {Icon::clock, clock_text(milliseconds_), tr("Time played")}};
        page.chart = recent_scores_;
        page.text = recent_scores_.empty() ? scores_.why_empty() : tr("Your latest scores");
        page.hints = {context.hint({Action::back}, tr("Back"))};
        return page;
    }

private:
    void add_up() {
        games_ = 0;
        foods_ = milliseconds_ = longest_ = 0;
        std::vector<const Summary*> ranked;
        for (const Summary& game : scores_.games()) {
            if (!game.counted()) continue;
            ++games_;
            foods_ += game.foods_eaten;
            milliseconds_ += game.milliseconds;
            longest_ = std::max(longest_, game.length);
            if (game.ranked()) ranked.push_back(&game);
        }

        std::ranges::sort(ranked, {}, &Summary::date);
        recent_scores_.clear();
        for (const Summary* game : std::span(ranked).last(std::min(games_charted, ranked.size()))) {
            recent_scores_.push_back(game->score);
        }
    }

    ListedGames scores_{context, context.scores};
    std::size_t games_ = 0;
    std::int64_t foods_ = 0;
    std::int64_t milliseconds_ = 0;
    int longest_ = 0;
    std::vector<std::int64_t> recent_scores_;
};

}  // namespace

std::unique_ptr<Screen> statistics_screen(Context& context) {
    return std::make_unique<StatisticsScreen>(context);
}

}  // namespace serpiente
