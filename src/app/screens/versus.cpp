#include <algorithm>

#include "app/messages.hpp"
#include "app/new_game.hpp"
#include "app/screens/play.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

/// Rounds between several snakes. Each is a game of its own, whose header has the score so far.
class VersusScreen : public PlayScreen {
public:
    using PlayScreen::PlayScreen;

    /// A steering key would also be a first turn, so there is a way to start without one.
    bool handle(Input input) override {
        if (input.action != Action::confirm || round->phase() != Session::Phase::waiting) {
            return PlayScreen::handle(input);
        }
        if (!input.repeat) count_down();
        return true;
    }

private:
    void count_down() {
        watch_phase([this] { round->session().go(context.now); });
    }

    /// The rounds that each snake has won, counting this one once it is over.
    [[nodiscard]] std::vector<int> wins() const {
        std::vector<int> result = match.header.wins;
        result.resize(game().snakes().size());
        if (const auto winner = game().winner()) ++result[static_cast<std::size_t>(*winner)];
        return result;
    }

    [[nodiscard]] bool decided() const {
        const int needed = match.header.wins_needed;
        return needed > 0 && std::ranges::max(wins()) >= needed;
    }

    void describe_play(Page& page) override {
        if (page.text.empty()) return;
        page.subtitle = victory_note(game().rules());
        page.hints.insert(page.hints.begin(), context.hint({Action::confirm}, tr("Start")));
    }

    void describe_result(Page& page) override {
        const auto names = round->scene().names;
        const std::vector<int> tally = wins();
        if (const auto winner = game().winner()) {
            if (decided() && *winner < match.header.people()) page.stars = 3;
            const std::string& name = names[static_cast<std::size_t>(*winner)];
            page.title = decided() ? tr("{} wins the match!", name) : tr("{} wins the round", name);
        }
        const int needed = match.header.wins_needed;
        page.text += '\n' + (needed > 0 && !decided() ? tr("Rounds won, of the {} needed:", needed)
                                                      : tr("Rounds won:"));
        page.facts.clear();
        for (std::size_t i = 0; i < tally.size(); ++i) {
            page.facts.push_back(
                {Icon::best, std::to_string(tally[i]), names[i], static_cast<int>(i)});
        }
        page.items = {button(decided() ? tr("Rematch") : tr("Next round"), [this] { play_on(); }),
                      watch_button(), button(tr("Leave"), [this] { context.close(); })};
    }

    /// The next round is stored at once, so that leaving between rounds does not lose the match.
    void conclude() override {
        if (match.header.wins_needed == 0 || decided()) return;
        GameHeader header = match.header;
        header.wins = wins();
        header.setup.seed = random_seed();
        header.date = utc_now();
        next_ = std::make_unique<Round>(context, header, nullptr, Path());
    }

    void play_on() {
        if (next_) {
            round = std::move(next_);
            match.header = round->header();
        } else {
            match.header.wins = decided() ? std::vector<int>() : wins();
            start();
        }
        count_down();
    }

    std::unique_ptr<Round> next_;
};

}  // namespace

std::unique_ptr<Screen> versus_screen(Context& context, Match match) {
    return std::make_unique<VersusScreen>(context, std::move(match));
}

}  // namespace serpiente
