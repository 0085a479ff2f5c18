#include <algorithm>

#include "app/screens/play/play_screen.hpp"
#include "app/text/bot_phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

constexpr std::array paces{1, 2, 4, 8, 16, 64, 256, LiveGame::max_pace};

/// No loop covers an odd number of cells, so under most rules the autopilot can end this way.
bool crashed_one_short_of_an_odd_field(const Game& game) {
    const Snake& snake = game.snake(first_snake);
    const int cells = game.board().uncovered_cells();  // A snake that has crashed covers none.
    return !snake.alive() && snake.length + 1 == cells && cells % 2 == 1;
}

/// A game in which the computer drives every snake.
class WatchScreen : public PlayScreen {
public:
    WatchScreen(Context& shared, PlayRequest chosen) : PlayScreen(shared, std::move(chosen)) {
        run();
    }

    [[nodiscard]] Scene scene() const override {
        Scene scene = PlayScreen::scene();
        if (shows_route_ && game().running())
            scene.route = round->live_game().seats()[first_snake].route();
        return scene;
    }

    bool handle(Input input) override {
        if (round->phase() != Phase::running) return PlayScreen::handle(input);
        if (input.direction() != Direction::none) {
            const Point way = offset(input.direction());
            pace_ = std::clamp<std::ptrdiff_t>(pace_ + way.x - way.y, 0, std::ssize(paces) - 1);
            round->live_game().set_pace(pace(), context.now);
        } else if (input.action == Action::secondary) {
            if (!input.repeat) shows_route_ = !shows_route_;
        } else {
            return PlayScreen::handle(input);
        }
        return true;
    }

private:
    [[nodiscard]] bool has_xray() const override { return true; }
    [[nodiscard]] int pace() const { return paces.at(static_cast<std::size_t>(pace_)); }

    void run() {
        round->live_game().set_pace(pace(), context.now);
        round->live_game().go(context.now);
    }

    void start() override {
        // At full speed the next game could be over before it was seen.
        if (pace() == LiveGame::max_pace) pace_ = 0;
        PlayScreen::start();
        run();
    }

    void add_hints(std::vector<Hint>& hints) const override {
        hints.push_back(context.keys.hint(
            {Action::down, Action::up},
            pace() == LiveGame::max_pace ? tr("Full speed") : tr("Speed {}×", pace())));
        if (!request.header.autopilot) return;
        hints.push_back(context.keys.hint({Action::secondary},
                                          shows_route_ ? tr("Hide route") : tr("Show route")));
    }

    [[nodiscard]] std::string steps_in_words(bool won) const {
        const int steps = game().steps();
        if (!request.header.bots.empty()) {
            // TRANSLATORS: The second value is a bot's name.
            return tr_plural("The bot {1} made {0} step.", "The bot {1} made {0} steps.", steps,
                             round->scene().names.front());
        }
        return won ? tr_plural("The autopilot took {} step.", "The autopilot took {} steps.", steps)
                   : tr_plural("The autopilot lasted {} step.", "The autopilot lasted {} steps.",
                               steps);
    }

    void describe_result(Page& page, ResultCard& card) const override {
        const bool has_bots = !request.header.bots.empty();
        if (game().is_solo()) {
            const bool won = game().status() == Status::won;
            page.title = tr("Game over");
            if (won)
                page.title = game().board().is_full() ? tr("A full board!") : tr("Goal reached!");
            card.text = steps_in_words(won);
            if (has_bots && !snake().alive())
                card.text += '\n' + cause_of_death(snake().move.crash) + '.';
            if (!has_bots && crashed_one_short_of_an_odd_field(game())) {
                page.title = tr("One cell short");
                card.text += '\n' + tr("An odd number of cells makes the last one hard to reach.");
            }
        }
        page.items = {button(tr("Watch another"), method(&PlayScreen::start)),
                      close_button(tr("Back"))};
        if (has_bots) page.items.insert(page.items.begin() + 1, watch_button());
    }

    std::ptrdiff_t pace_ = 0;
    bool shows_route_ = false;
};

}  // namespace

std::unique_ptr<Screen> watch_screen(Context& context, PlayRequest request) {
    return std::make_unique<WatchScreen>(context, std::move(request));
}

}  // namespace serpiente
