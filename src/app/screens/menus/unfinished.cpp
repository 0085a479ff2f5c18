#include <algorithm>

#include "app/screens/menus/continue_game.hpp"
#include "app/screens/menus/listed_games.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

/// Enough to tell two games of a kind apart.
std::string short_progress(const GameSummary& game) {
    if (game.snakes > 1 || game.mode() == Mode::campaign) {
        return game.wins.empty() ? clock_text(game.milliseconds) : game.wins;
    }
    return fmt::format("{} · {}", game.sprint ? game.foods_eaten : game.score,
                       clock_text(game.milliseconds));
}

/// Every game that can be continued.
class UnfinishedScreen : public Screen {
public:
    using Screen::Screen;

    void appear() override { list_.refresh(); }

    bool update() override {
        list_.poll();
        if (!list_.games().empty())
            return preview_.show_last_position(context, chosen()) || list_.waiting();
        if (!list_.waiting()) context.navigator.close();
        return list_.waiting();
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Unfinished games"),
                  .hints = {context.keys.hint({Action::back}, tr("Back"))}};
        if (list_.games().empty()) {
            page.body = MessageBody{list_.why_empty()};
            return page;
        }
        for (const GameSummary& game : list_.games()) {
            page.items.push_back(button(
                saved_game_title(game),
                game_title(game) + '\n' + saved_game_progress(game) + " · " + local_time(game.date),
                [this, game] { continue_game(context, game); }));
            page.items.back().value = short_progress(game);
        }
        page.hints.insert(page.hints.begin(),
                          {context.keys.hint({Action::up, Action::down}, tr("Choose")),
                           context.keys.hint({Action::confirm}, tr("Continue")),
                           context.keys.hint({Action::secondary}, tr("End it"))});
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = preview_.game()}; }

    bool handle(Input input) override {
        if (input.action != Action::secondary || input.repeat || list_.games().empty())
            return false;
        context.navigator.open(
            question_screen(context, tr("End this game?"),
                            {button(tr("Keep it"), saved_game_progress(chosen()), {}),
                             button(tr("End it"),
                                    chosen().counted() && chosen().snakes == 1 && !chosen().sprint
                                        ? tr("Its score counts, but it cannot be continued.")
                                        : tr("It cannot be continued after that."),
                                    [this, game = chosen()] { end_game(context, game); })},
                            chosen()));
        return true;
    }

private:
    [[nodiscard]] const GameSummary& chosen() const {
        const auto games = list_.games();
        return games[std::min(static_cast<std::size_t>(selected.index), games.size() - 1)];
    }

    ListedGames list_{context, context.storage.unfinished};
    Preview preview_;
};

}  // namespace

std::unique_ptr<Screen> unfinished_screen(Context& context) {
    return std::make_unique<UnfinishedScreen>(context);
}

}  // namespace serpiente
