#include "app/screens/play/play_screen.hpp"
#include "app/text/phrases.hpp"
#include "play/match.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

/// The rounds of a match between several snakes.
class VersusScreen : public PlayScreen {
public:
    using PlayScreen::PlayScreen;

    /// A steering key would also be a first turn, so there is a way to start without one.
    bool handle(Input input) override {
        if (input.action != Action::confirm || round->phase() != Phase::waiting) {
            return PlayScreen::handle(input);
        }
        if (!input.repeat) count_down();
        return true;
    }

private:
    [[nodiscard]] std::vector<int> wins() const { return rounds_won(request.header, game()); }
    [[nodiscard]] bool decided() const { return match_is_decided(request.header, game()); }

    void count_down() {
        change_round([this] { round->live_game().go(context.now); });
    }

    void describe_prompt(PromptCard& card) const override {
        card.details = victory_note(game().rules().step_limit > 0, game().rules().twists);
        if (game().rules().race)
            card.details = tr_plural("Be the first to eat {} apple.",
                                     "Be the first to eat {} apples.", game().rules().goal);
    }

    void add_hints(std::vector<Hint>& hints) const override {
        if (round->phase() != Phase::waiting) return;
        hints.insert(hints.begin(), context.keys.hint({Action::confirm}, tr("Start")));
    }

    void describe_result(Page& page, ResultCard& card) const override {
        const auto names = round->scene().names;
        if (const auto winner = game().winner()) {
            if (decided() && *winner < request.header.people()) card.stars = 3;
            page.title = decided() ? tr("{} wins the match!", names[*winner])
                                   : tr("{} wins the round", names[*winner]);
        }
        const int needed = request.header.wins_needed;
        card.text +=
            '\n' + (needed > 0 && !decided() ? tr_plural("Rounds won, of the {} needed:",
                                                         "Rounds won, of the {} needed:", needed)
                                             : tr("Rounds won:"));
        card.standings = true;
        for (const Snake& one : game().steered_snakes()) {
            card.facts.push_back(
                {Icon::best, std::to_string(wins()[one.id]), names[one.id], one.id});
        }
        page.items = {
            button(decided() ? tr("Rematch") : tr("Next round"), method(&VersusScreen::play_on)),
            watch_button(), close_button(tr("Leave"))};
        if (!decided()) return;
        page.items.insert(page.items.end() - 1, share_button());
    }

    /// The next round is stored at once, so that leaving between rounds does not lose the match.
    void on_game_over() override {
        if (request.header.wins_needed == 0 || decided()) return;
        GameHeader header = request.header;
        header.wins = wins();
        header.setup.seed = random_seed();
        header.date = context.platform.utc_now();
        next_ = std::make_unique<Round>(context, header, nullptr, nullptr);
    }

    void play_on() {
        if (next_) {
            round = std::move(next_);
            request.header = round->header();
        } else {
            request.header.wins = decided() ? std::vector<int>() : wins();
            start();
        }
        count_down();
    }

    std::unique_ptr<Round> next_;
};

}  // namespace

std::unique_ptr<Screen> versus_screen(Context& context, PlayRequest request) {
    return std::make_unique<VersusScreen>(context, std::move(request));
}

}  // namespace serpiente
