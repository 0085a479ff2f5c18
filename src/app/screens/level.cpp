#include <utility>

#include "app/campaign.hpp"
#include "app/messages.hpp"
#include "app/screens/listed_games.hpp"
#include "app/screens/play.hpp"
#include "app/screens/saved_game.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

/// A level of the campaign, and the levels after it.
class LevelScreen : public PlayScreen {
public:
    using PlayScreen::PlayScreen;

    void appear() override {
        PlayScreen::appear();
        unfinished_.refresh();
    }

    bool poll() override {
        unfinished_.poll();
        return PlayScreen::poll() || unfinished_.waiting();
    }

    Page page() override {
        Page page = PlayScreen::page();
        if (round->phase() == Session::Phase::paused)
            page.text = level_title(level()) + '\n' + level_task(level());
        return page;
    }

private:
    [[nodiscard]] const Level& level() const { return *level_of(match.header); }

    void describe_play(Page& page) override {
        if (page.text.empty() || game().steps() > 0) return;
        page.subtitle = level_hint(level()) + '\n' + level_task(level());
        page.legend.back().label = std::exchange(page.text, level_title(level()));
    }

    void describe_result(Page& page) override {
        page.items = {button(tr("Play again"), [this] { start(); }), watch_button(),
                      button(tr("Back"), [this] { context.close(); })};
        if (game().status() != Status::won) {
            page.facts = {{Icon::food,
                           fmt::format("{} / {}", game().snake(0).foods_eaten, game().rules().goal),
                           tr("Apples")}};
            return;
        }

        const auto next = static_cast<std::size_t>(level().number);
        page.facts.clear();  // The stars take their place.
        page.stars = level().stars(game().steps());
        page.title = next < campaign().size() ? tr("Level won!") : tr("The campaign is won!");
        page.text = tr("{} steps. Three stars take at most {}, and two at most {}.", game().steps(),
                       level().three_stars, level().two_stars);
        if (next == campaign().size()) return;
        page.items.insert(page.items.begin(),
                          button(tr("Next level"), [this, next] { go_on_to(campaign()[next]); }));
    }

    void go_on_to(const Level& next) {
        context.close();
        play_or_offer_continue(context, {.header = next.header()}, unfinished_.games());
    }

    ListedGames unfinished_{context, context.unfinished};
};

}  // namespace

std::unique_ptr<Screen> level_screen(Context& context, Match match) {
    match.keeps_seed = true;
    return std::make_unique<LevelScreen>(context, std::move(match));
}

}  // namespace serpiente
