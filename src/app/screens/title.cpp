#include <algorithm>
#include <utility>

#include "app/messages.hpp"
#include "app/screens/last_position.hpp"
#include "app/screens/listed_games.hpp"
#include "app/screens/saved_game.hpp"
#include "app/showcase.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Context& shared) : Screen(shared) {
        if (!context.settings().reduced_motion) showcase_.start(context.now);
    }

    void appear() override {
        unfinished_.refresh();
        const GameHeader usual = usual_match(context).header;
        usual_title_ = game_title(usual.rule_set, usual.maze_name, usual.setup.rules.speed);
    }

    bool poll() override {
        // Continue comes with one unfinished game, and their list with two.
        const auto extra_items = [this] {
            return static_cast<int>(std::min(unfinished().size(), std::size_t{2}));
        };
        const int before = extra_items();
        // A game that could not be saved is not listed until it is.
        const bool failing = context.game_writer.has_failed_saves();
        if (std::exchange(saves_were_failing_, failing) && !failing) unfinished_.refresh();
        unfinished_.poll();
        // The selection stays on its item, or goes back to Play if that has gone.
        if (selected > before) {
            selected += extra_items() - before;
        } else if (selected > extra_items()) {
            selected = 0;
        }
        return (on_continue() && position_.poll(context, unfinished().front())) ||
               unfinished_.waiting();
    }

    Page page() override {
        Page page{.layout = Page::Layout::title, .columns = 2};
        const auto add = [&](std::string label, std::string note, Handler<> activate) -> Item& {
            return page.items.emplace_back(
                button(std::move(label), std::move(note), std::move(activate)));
        };
        const auto opens = [this](auto make) {
            return [this, make] { context.open(make(context)); };
        };

        add(tr("Play"), usual_title_, [this] { play(usual_match(context)); }).wide = true;
        if (!unfinished().empty()) {
            const Summary& game = unfinished().front();
            add(tr("Continue"), saved_game_title(game) + " · " + saved_game_progress(game),
                [this, game] { continue_game(context, game); })
                .wide = unfinished().size() == 1;
        }
        if (unfinished().size() > 1) {
            add(tr("Unfinished ({})", unfinished().size()), tr("Every game that you can continue."),
                opens(unfinished_screen));
        }
        add(tr("New game"), tr("Choose the rules, the maze and the speed."),
            opens(new_game_screen));
        add(tr("Campaign"), tr("Twenty-four gardens, one idea at a time."), opens(campaign_screen));
        add(tr("Versus"), tr("Up to six snakes: friends, computer rivals, or both."),
            opens(lobby_screen));
        add(tr("Daily challenge"), tr("Today's game is the same for everyone."),
            [this] { play_or_offer_continue(context, todays_match(), unfinished()); });
        add(tr("Practice"), tr("A game that you can rewind, even after a crash."), [this] {
            Match match = usual_match(context);
            match.header.mode = "practice";
            play(std::move(match));
        });
        add(tr("Watch"), tr("See the autopilot fill the board."), opens(new_watch_screen));
        add(tr("High scores"), tr("Watch your best games, or race their ghosts."),
            opens(scores_screen));
        add(tr("Statistics"), tr("All that you have played and eaten."), opens(statistics_screen));
        add(tr("Editor"), tr("Draw a maze of your own."),
            [this] { context.open(editor_screen(context, "")); });
        add(tr("Settings"), tr("Theme, sound, language and keys."), opens(settings_screen));
        add(tr("How to play"), tr("The rules and the keys, on one page."), opens(help_screen));
        if (context.host().show_files) {
            add(tr("Your files"), tr("Open or download a recording or a maze."),
                [this] { context.host().show_files(); });
        } else {
            add(tr("Quit"),
                context.has_failed_saves()
                    ? tr("Some of your work cannot be saved. Quitting loses it.")
                    : tr("Your games are already saved."),
                [this] { context.quitting = true; });
        }

        page.hints = {
            context.hint({Action::up, Action::down, Action::left, Action::right}, tr("Choose")),
            context.hint({Action::confirm}, tr("Select")),
            context.hint({Action::fullscreen}, tr("Full screen"))};
        quit_item_ = static_cast<int>(page.items.size()) - 1;
        return page;
    }

    /// Escape backs out a screen at a time, and from here the only way out is to quit.
    bool handle(Input input) override {
        if (input.action != Action::back) return false;
        if (!input.repeat && std::exchange(selected, quit_item_) == quit_item_) {
            context.quitting = true;
        }
        return true;
    }

    [[nodiscard]] Scene scene() const override {
        if (on_continue() && position_.scene().game != nullptr) return position_.scene();
        return showcase_.scene(context.now);
    }

    bool advance() override {
        showcase_.advance(context.now);
        return false;
    }

    [[nodiscard]] std::optional<Time> deadline() const override { return showcase_.deadline(); }

private:
    void play(Match match) { context.open(play_screen(context, std::move(match))); }

    [[nodiscard]] std::span<const Summary> unfinished() const { return unfinished_.games(); }
    [[nodiscard]] bool on_continue() const { return selected == 1 && !unfinished().empty(); }

    Showcase showcase_;
    ListedGames unfinished_{context, context.unfinished};
    LastPosition position_;
    std::string usual_title_;
    int quit_item_ = 0;
    bool saves_were_failing_ = false;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}  // namespace serpiente
