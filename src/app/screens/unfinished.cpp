#include <algorithm>

#include "app/screens/last_position.hpp"
#include "app/screens/listed_games.hpp"
#include "app/screens/saved_game.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

/// Enough to tell two games of a kind apart.
std::string short_progress(const Summary& game) {
    if (game.snakes > 1 || game.mode == "campaign") {
        return game.wins.empty() ? clock_text(game.milliseconds) : game.wins;
    }
    return fmt::format("{} · {}", game.score, clock_text(game.milliseconds));
}

/// Every game that can be continued.
class UnfinishedScreen : public Screen {
public:
    using Screen::Screen;

    void appear() override { list_.refresh(); }

    bool poll() override {
        list_.poll();
        if (!list_.games().empty()) return position_.poll(context, chosen()) || list_.waiting();
        if (!list_.waiting()) context.close();
        return list_.waiting();
    }

    Page page() override {
        Page page{.title = tr("Unfinished games"),
                  .hints = {context.hint({Action::back}, tr("Back"))}};
        if (list_.games().empty()) {
            page.text = list_.why_empty();
            return page;
        }
        for (const Summary& game : list_.games()) {
            page.items.push_back(button(saved_game_title(game),
                                        game_title(game.rule_set, game.maze_name, game.speed) +
                                            '\n' + saved_game_progress(game) + " · " +
                                            local_date(game.date),
                                        [this, game] { continue_game(context, game); }));
            page.items.back().value = short_progress(game);
        }
        page.hints.insert(page.hints.begin(),
                          {context.hint({Action::up, Action::down}, tr("Choose")),
                           context.hint({Action::confirm}, tr("Continue")),
                           context.hint({Action::other}, tr("End it"))});
        return page;
    }

    [[nodiscard]] Scene scene() const override { return position_.scene(); }

    bool handle(Input input) override {
        if (input.action != Action::other || input.repeat || list_.games().empty()) return false;
        context.open(
            question_screen(context, tr("End this game?"),
                            {button(tr("Keep it"), saved_game_progress(chosen()), {}),
                             button(tr("End it"),
                                    chosen().counted() && chosen().snakes == 1
                                        ? tr("Its score counts, but it cannot be continued.")
                                        : tr("It cannot be continued after that."),
                                    [this, game = chosen()] { end_game(context, game); })},
                            chosen()));
        return true;
    }

private:
    [[nodiscard]] const Summary& chosen() const {
        const auto games = list_.games();
        return games[std::min(static_cast<std::size_t>(selected), games.size() - 1)];
    }

    ListedGames list_{context, context.unfinished};
    LastPosition position_;
};

}  // namespace

std::unique_ptr<Screen> unfinished_screen(Context& context) {
    return std::make_unique<UnfinishedScreen>(context);
}

}  // namespace serpiente
