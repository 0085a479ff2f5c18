#include <utility>

#include "app/screens/menus/continue_game.hpp"
#include "app/screens/menus/listed_games.hpp"
#include "app/screens/play/play_screen.hpp"
#include "app/text/level_phrases.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "store/campaign.hpp"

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

    bool update() override {
        unfinished_.poll();
        return PlayScreen::update() || unfinished_.waiting();
    }

private:
    [[nodiscard]] const Level& level() const { return *level_of(request.header.setup); }

    /// Each twist of a mix has had a level to itself.
    [[nodiscard]] int most_twists_explained() const override { return 1; }

    /// A race against a rival is the player's own game too.
    [[nodiscard]] bool can_restart() const override { return true; }

    void describe_prompt(PromptCard& card) const override {
        if (game().steps() > 0) return;
        card.details = level_hint(level()) + '\n' + level_task(level());
        card.keys.back().label = std::exchange(card.text, level_title(level()));
    }

    void describe_pause(PauseCard& card) const override {
        card.text = level_title(level()) + '\n' + level_task(level());
    }

    void describe_result(Page& page, ResultCard& card) const override {
        page.items = {again_button(), watch_button(), close_button(tr("Back"))};
        if (!is_level_won(game())) {
            card.facts = {{Icon::food, apples_of_goal(game()), tr("Fruit")}};
            if (game().is_solo() || snake().alive()) return;
            page.title = tr("Game over");  // Whatever became of a rival afterwards.
            card.text = tr("You crashed before the goal.");
            return;
        }

        page.items.insert(page.items.end() - 1, share_button());
        const auto next = static_cast<std::size_t>(level().number);
        card.facts.clear();  // The stars take their place.
        const int steps = counted_steps(game());
        card.stars = level().stars(steps);
        page.title = level().is_finale() ? tr("Chapter won!") : tr("Level won!");
        if (next == level_count) page.title = tr("The campaign is won!");
        card.text = tr_plural("{} step. Three stars take at most {}, and two at most {}.",
                              "{} steps. Three stars take at most {}, and two at most {}.", steps,
                              level().three_stars, level().two_stars);
        if (steps < game().steps())
            // TRANSLATORS: A number of steps.
            card.text += ' ' + tr("Extras took off {}.", game().steps() - steps);
        if (next == level_count) return;
        if (level().is_finale())
            // TRANSLATORS: The name of a chapter.
            card.text += '\n' + tr("Next: {}", chapter_title(level().chapter() + 1));
        page.items.insert(page.items.begin(),
                          button(tr("Next level"), [this, next] { go_on_to(level_at(next)); }));
    }

    void go_on_to(const Level& next) const {
        context.navigator.close();
        play_or_offer_continue(context, {.header = next.header()}, unfinished_.games());
    }

    ListedGames unfinished_{context, context.storage.unfinished};
};

}  // namespace

std::unique_ptr<Screen> level_screen(Context& context, PlayRequest request) {
    request.keeps_seed = true;
    return std::make_unique<LevelScreen>(context, std::move(request));
}

}  // namespace serpiente
