#include "app/daily.hpp"
#include "app/messages.hpp"
#include "app/screens/play.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

/// A game for its score: plain, daily, against a ghost, for practice, or to try out a maze.
class FreePlayScreen : public PlayScreen {
public:
    using PlayScreen::PlayScreen;

    bool handle(Input input) override {
        if (input.action == Action::earlier && is("practice")) {
            if (!input.repeat) round->start_rewind();
        } else if (input.action == Action::other && can_hand_over()) {
            if (!input.repeat) round->set_autopilot(!on_autopilot());
        } else if (input.action == Action::other && is("trial")) {
            if (!input.repeat) context.close();
        } else {
            return PlayScreen::handle(input);
        }
        return true;
    }

private:
    [[nodiscard]] bool is(std::string_view mode) const { return match.header.mode == mode; }
    [[nodiscard]] bool on_autopilot() const { return round->session().crew().drives(0); }

    [[nodiscard]] bool can_hand_over() const {
        return is("practice") && game().running() && round->phase() != Session::Phase::paused;
    }

    void describe_play(Page& page) override {
        if (is("practice"))
            page.hints.push_back(context.hint({Action::earlier}, tr("Hold to rewind")));
        if (can_hand_over()) {
            page.hints.push_back(
                context.hint({Action::other}, on_autopilot() ? tr("Take over") : tr("Autopilot")));
        }
        if (is("trial")) page.hints.push_back(context.hint({Action::other}, tr("Editor")));
    }

    void describe_result(Page& page) override {
        if (round->beats_best() && game().status() != Status::won) page.title = tr("A new best!");
        if (const Game* ghost = round->ghost_result()) page.text += ' ' + race_verdict(*ghost);
        if (round->assisted()) page.text += ' ' + tr("Played with help, so not ranked.");

        page.items = {button(tr("Play again"), [this] { start(); }), watch_button()};
        if (is("daily") && !round->assisted()) {
            const std::string line = share_line(match.header, game());
            page.text += '\n' + line;
            page.items.push_back(button(*copied_ == line ? tr("Copied") : tr("Copy result"),
                                        [this, line] { copy(line); }));
        } else if (is("free") && (game().snake(0).score > 0 || round->best())) {
            page.items.push_back(button(tr("Race your best"), [this] { race_best(); }));
        }
        page.items.push_back(
            button(is("trial") ? tr("Editor") : tr("Menu"), [this] { context.close(); }));
        describe_play(page);
    }

    /// Whoever reaches the goal first wins. If nobody does, or there is none, the score decides.
    [[nodiscard]] std::string race_verdict(const Game& ghost) const {
        const auto reached_goal = [](const Game& one) {
            return one.rules().goal != 0 && one.status() == Status::won;
        };
        if (reached_goal(game()) != reached_goal(ghost)) {
            return reached_goal(ghost) ? tr("The ghost goes on to the goal, and wins.")
                                       : tr("The ghost never got this far.");
        }
        const bool by_time = reached_goal(ghost);
        const std::int64_t lead =
            by_time ? ghost.steps() - game().steps() : game().snake(0).score - ghost.snake(0).score;
        if (lead == 0) return tr("A tie with the ghost.");
        if (by_time) {
            return lead > 0 ? tr("You beat the ghost, in {} steps to its {}.", game().steps(),
                                 ghost.steps())
                            : tr("The ghost won, in {} steps to your {}.", ghost.steps(),
                                 game().steps());
        }
        return lead > 0 ? tr("You beat the ghost by {}.", lead) : tr("The ghost won by {}.", -lead);
    }

    /// The best is this game, unless an earlier one stands above it.
    void race_best() {
        Loading loading{.read = read_round()};
        const auto& best = round->best();
        const std::int64_t milliseconds = std::int64_t{game().steps()} * game().rules().step_ms;
        if (best && std::pair(best->score, milliseconds) >=
                        std::pair(game().snake(0).score, best->milliseconds)) {
            loading.read = [path = context.folders().games() / best->file] {
                return Replay::load(path);
            };
        }
        loading.then = [this](std::shared_ptr<VerifiedGame> ghost) {
            Match race = race_against(std::move(ghost));
            race.record = match.record;
            match = std::move(race);
            start();
        };
        context.open(loading_screen(context, std::move(loading)));
    }

    void copy(const std::string& line) {
        context.host().copy_text(line, [&shared = context, copied = copied_, line](bool succeeded) {
            *copied = succeeded ? line : "";
            if (!succeeded) shared.say(tr("Your result could not be copied."));
        });
    }

    // Shared with the clipboard's answer, which may come after this screen has closed.
    std::shared_ptr<std::string> copied_ = std::make_shared<std::string>();
};

}  // namespace

std::unique_ptr<Screen> free_play_screen(Context& context, Match match) {
    return std::make_unique<FreePlayScreen>(context, std::move(match));
}

}  // namespace serpiente
