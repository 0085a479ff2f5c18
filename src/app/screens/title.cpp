#include <utility>

#include "app/messages.hpp"
#include "app/screens/screens.hpp"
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
        context.game_writer.finish(1s);
        const bool could_continue = unfinished_.path.has_value();
        unfinished_ = find_unfinished(context.folders());
        for (const std::string& problem : unfinished_.problems) {
            context.notify(tr("A saved game cannot be read. Its file has been left as it is."),
                           problem);
        }
        if (could_continue != unfinished_.path.has_value()) selected = 0;
        const GameHeader usual = usual_match(context).header;
        usual_title_ = game_title(usual.rule_set, usual.maze_name, usual.setup.rules.speed);
    }

    Page page() override {
        Page page{.layout = Page::Layout::title, .columns = 2};
        const auto add = [&](std::string label, std::string note, Handler<> activate) -> Item& {
            page.items.push_back(button(std::move(label), std::move(activate)));
            page.items.back().note = std::move(note);
            return page.items.back();
        };
        const auto opens = [this](auto make) {
            return [this, make] { context.open(make(context)); };
        };

        add(tr("Play"), usual_title_, [this] { play(usual_match(context)); }).wide = true;
        if (const auto& game = unfinished_.game) {
            add(tr("Continue"),
                game->snakes().size() > 1 ? tr("Your unfinished match.")
                                          : tr("Your unfinished game: score {}, after {}.",
                                               game->snake(0).score, clock_text(*game)),
                [this] { resume(); })
                .wide = true;
        }
        add(tr("New game"), tr("Choose the rules, the maze and the speed."),
            opens(new_game_screen));
        add(tr("Campaign"), tr("Twenty-four gardens, one idea at a time."), opens(campaign_screen));
        add(tr("Versus"), tr("Up to six snakes: friends, computer rivals, or both."),
            opens(lobby_screen));
        add(tr("Daily challenge"), tr("Today's game is the same for everyone."),
            [this] { play(todays_match()); });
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
            add(tr("Quit"), tr("Your games are already saved."),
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
        if (unfinished_.game && selected == 1) return {.game = &*unfinished_.game};
        return showcase_.scene(context.now);
    }

    bool advance() override {
        showcase_.advance(context.now);
        return false;
    }

    [[nodiscard]] std::optional<Time> deadline() const override { return showcase_.deadline(); }

private:
    void play(Match match) { context.open(play_screen(context, std::move(match))); }

    void resume() {
        const bool opened = context.attempt(tr("That game cannot be continued."), [this] {
            context.open(continue_screen(context, unfinished_.path.value_or("")));
        });
        if (!opened) appear();
    }

    Showcase showcase_;
    Unfinished unfinished_;
    std::string usual_title_;
    int quit_item_ = 0;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}  // namespace serpiente
