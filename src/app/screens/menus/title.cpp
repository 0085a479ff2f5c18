#include <utility>

#include "app/screens/loading.hpp"
#include "app/screens/menus/continue_game.hpp"
#include "app/screens/menus/demo_screen.hpp"
#include "app/screens/menus/listed_games.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/text/phrases.hpp"
#include "app/text/twist_phrases.hpp"
#include "core/error.hpp"

namespace serpiente {
namespace {

/// The game that the player last chose under New game.
struct UsualGame {
    GameHeader header;
    std::string problem;  ///< Why it is in the empty field and not in the chosen maze, if it is.
};

UsualGame plan_usual_game(const GameChoice& choice, const Folders& folders) {
    try {
        return {plan_with_suitable_twists(choice, find_maze(choice.maze, folders))};
    } catch (const Error& error) {
        return {plan_with_suitable_twists(choice, built_in_mazes().front()), error.what()};
    }
}

class TitleScreen : public DemoScreen {
public:
    explicit TitleScreen(Context& shared) : DemoScreen(shared) { play_demo(); }

    void appear() override {
        unfinished_.refresh();
        usual_ = start_task(context.storage.maze_worker, screen_max_wait, usual_game_planner());
    }

    bool update() override {
        const auto [usual, planned] = usual_.poll();
        if (usual) {
            mention_problem(*usual);
            usual_title_ = game_title(usual->header);
            usual_ = {};
        }
        // A game that could not be saved is not listed until it is.
        const bool failing = context.storage.game_writer.has_failed_saves();
        if (std::exchange(saves_were_failing_, failing) && !failing) unfinished_.refresh();
        unfinished_.poll();
        return (on_continue() && preview_.show_last_position(context, unfinished().front())) ||
               unfinished_.waiting() || !planned;
    }

    [[nodiscard]] Page page() const override {
        Page page{.body = TitleBody{}, .columns = 2};
        const auto add = [&](const char* id, std::string label, std::string note,
                             Handler<> activate) {
            page.items.push_back(button(std::move(label), std::move(note), std::move(activate)));
            page.items.back().id = id;
        };
        const auto opens = [this](auto make) {
            return [this, make] { context.navigator.open(make(context)); };
        };
        const auto opens_with_mazes = [this](auto make) {
            return [this, make] {
                load(context, context.storage.maze_worker,
                     std::bind_front(list_mazes, context.storage.folders),
                     [this, make](MazeLibrary& mazes) {
                         context.navigator.open(make(context, std::move(mazes)));
                     });
            };
        };

        add("play", tr("Play"), usual_title_, [this] { play_usual_game(Mode::free); });
        page.items.back().wide = true;
        if (!unfinished().empty()) {
            const GameSummary& game = unfinished().front();
            add("continue", tr("Continue"),
                with_twists_title(saved_game_title(game), game.twists) + " · " +
                    saved_game_progress(game),
                [this, game] { continue_game(context, game); });
            page.items.back().wide = unfinished().size() == 1;
        }
        if (unfinished().size() > 1) {
            add("unfinished", tr("Unfinished ({})", unfinished().size()),
                tr("Every game that you can continue."), opens(unfinished_screen));
        }
        add("new", tr("New game"), tr("Choose a maze, twists, or a sprint."),
            opens_with_mazes(new_game_screen));
        add("campaign", tr("Campaign"), tr("Forty-eight levels in eight landscapes."),
            opens(campaign_screen));
        add("versus", tr("Versus"), tr("Up to six snakes: friends, computer rivals, or both."),
            opens_with_mazes(lobby_screen));
        add("daily", tr("Daily challenge"), tr("Today's game is the same for everyone."),
            opens(calendar_screen));
        add("practice", tr("Practice"), tr("A game that you can rewind, even after a crash."),
            [this] { play_usual_game(Mode::practice); });
        add("watch", tr("Watch"), tr("See the autopilot fill the board."),
            opens_with_mazes(new_watch_screen));
        add("scores", tr("High scores"), tr("Watch your best games, or race their ghosts."),
            opens(scores_screen));
        add("statistics", tr("Statistics"), tr("All that you have played and eaten."),
            opens(statistics_screen));
        add("editor", tr("Editor"), tr("Draw a maze of your own."),
            [this] { open_editor(context, ""); });
        add("originals", tr("The originals"),
            tr("The two tutorials' games, as they were published."), opens(choose_original_screen));
        add("settings", tr("Settings"), tr("Theme, sound, language and keys."),
            opens(settings_screen));
        add("help", tr("How to play"), tr("The rules and the keys, on one page."),
            opens(help_screen));
        if (context.platform.show_files) {
            add("last", tr("Your files"), tr("Open or download a recording or a maze."),
                context.platform.show_files);
        } else {
            add("last", tr("Quit"),
                context.storage.has_failed_saves()
                    ? tr("Some of your work cannot be saved. Quitting loses it.")
                    : tr("Your games are already saved."),
                [this] { context.navigator.quit(); });
        }

        using enum Action;
        page.hints = {context.keys.hint({up, down, left, right}, tr("Choose")),
                      context.keys.hint({confirm}, tr("Select")),
                      context.keys.hint({fullscreen}, tr("Full screen"))};
        return page;
    }

    /// Escape selects the last item, and quits if that is selected already.
    bool handle(Input input) override {
        if (input.action != Action::back) return false;
        if (input.repeat) return true;
        if (selected.id == "last") context.navigator.quit();
        selected = {.id = "last"};
        return true;
    }

    [[nodiscard]] Scene scene() const override {
        if (on_continue() && preview_.game() != nullptr) return {.game = preview_.game()};
        return DemoScreen::scene();
    }

private:
    [[nodiscard]] std::span<const GameSummary> unfinished() const { return unfinished_.games(); }
    [[nodiscard]] bool on_continue() const {
        return selected.id == "continue" && !unfinished().empty();
    }

    [[nodiscard]] std::function<UsualGame()> usual_game_planner() const {
        return std::bind_front(plan_usual_game, context.settings().game, context.storage.folders);
    }

    void mention_problem(const UsualGame& usual) const {
        if (usual.problem.empty()) return;
        context.notices.show_once(
            tr("Your last maze cannot be played, so this is the empty field."), usual.problem);
    }

    void play_usual_game(Mode mode) const {
        const auto play = [this, mode](UsualGame usual) {
            mention_problem(usual);
            mention_dropped_twists(context, usual.header);
            usual.header.mode = mode;
            context.navigator.open(play_screen(context, {std::move(usual.header)}));
        };
        // A built-in maze need not wait for the disk.
        if (find_built_in_maze(context.settings().game.maze) != nullptr)
            return play(usual_game_planner()());
        load(context, context.storage.maze_worker, usual_game_planner(), play);
    }

    ListedGames unfinished_{context, context.storage.unfinished};
    Preview preview_;
    Task<UsualGame> usual_;
    std::string usual_title_;
    bool saves_were_failing_ = false;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

}  // namespace serpiente
