#include <utility>

#include "app/screens/menus/continue_game.hpp"
#include "app/screens/menus/demo_screen.hpp"
#include "app/screens/menus/links.hpp"
#include "app/screens/menus/listed_games.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/screens/menus/usual_game.hpp"
#include "app/text/daily_phrases.hpp"
#include "app/text/phrases.hpp"
#include "app/text/twist_phrases.hpp"
#include "store/campaign.hpp"

namespace serpiente {
namespace {

MenuItem as_tile(MenuItem item, std::string detail) {
    item.kind = MenuItem::Kind::tile;
    item.detail = std::move(detail);
    return item;
}

MenuItem as_wide_tile(MenuItem item, std::string detail) {
    item.wide = true;
    return as_tile(std::move(item), std::move(detail));
}

std::string daily_state(const PlayerProgress& progress) {
    const auto& [best, attempts, medal] = progress.today;
    if (!best) return tr("Not played today");
    if (progress.current_streak > 1) return streak_text(progress.current_streak);
    return best->sprint ? sprint_time_text(best->milliseconds) : tr("Played today");
}

class TitleScreen : public DemoScreen {
public:
    explicit TitleScreen(Context& shared) : DemoScreen(shared) { play_demo(); }

    void appear() override {
        unfinished_.refresh();
        context.progress.refresh();
        usual_ =
            start_task(context.storage.maze_worker, screen_max_wait, usual_game_planner(context));
    }

    bool update() override {
        const auto [usual, planned] = usual_.poll();
        if (usual) {
            mention_problem(context, *usual);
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
        const std::chrono::year_month_day date(today());
        Page page{.body = TitleBody{static_cast<int>(static_cast<unsigned>(date.day()))},
                  .items = {play_tile()},
                  .columns = 2};
        if (!unfinished().empty()) page.items.push_back(continue_tile(unfinished().front()));
        page.items.insert(page.items.end(),
                          {campaign_tile(), daily_tile(), versus_tile(), custom_game_tile()});
        add_buttons(page.items);

        using enum Action;
        page.hints = {context.keys.hint({up, down, left, right}, tr("Choose")),
                      context.keys.hint({confirm}, tr("Select")),
                      context.keys.hint({fullscreen}, tr("Full screen"))};
        return page;
    }

    /// Escape selects Quit, and quits if that is selected already.
    bool handle(Input input) override {
        if (input.action != Action::back) return false;
        if (input.repeat || !can_quit()) return true;
        if (selected.id == "quit") context.navigator.quit();
        selected = {.id = "quit"};
        return true;
    }

    [[nodiscard]] Scene scene() const override {
        if (on_continue() && preview_.game() != nullptr) return {.game = preview_.game()};
        return DemoScreen::scene();
    }

private:
    [[nodiscard]] std::span<const GameSummary> unfinished() const { return unfinished_.games(); }
    [[nodiscard]] Day today() const { return day_of(context.platform.utc_now()); }
    [[nodiscard]] bool can_quit() const { return !context.platform.show_files; }
    [[nodiscard]] bool on_continue() const {
        return selected.id == "continue" && !unfinished().empty();
    }

    [[nodiscard]] MenuItem play_tile() const {
        return as_wide_tile(link_item("play", MenuPicture::play, tr("Play"),
                                      tr("Starts at once. Custom game changes what it plays."),
                                      [this] { play_usual_game(context, Mode::free); }),
                            usual_title_);
    }

    [[nodiscard]] MenuItem continue_tile(const GameSummary& game) const {
        return as_wide_tile(
            link_item("continue", MenuPicture::resume, tr("Continue"), game_title(game),
                      [this, game] { continue_game(context, game); }),
            saved_game_title(game) + " · " + saved_game_progress(game));
    }

    // Until the games have been read, the next three have no state to show.

    [[nodiscard]] MenuItem campaign_tile() const {
        MenuItem item = as_tile(link_item("campaign", MenuPicture::campaign, tr("Campaign"),
                                          tr("Forty-eight levels in eight landscapes."),
                                          opens(context, campaign_screen)),
                                "");
        if (const PlayerProgress* progress = context.progress.latest()) {
            const auto stars = progress->of(Measure::stars);
            item.detail = tr("Stars: {} of {}", stars, 3 * level_count);
        }
        return item;
    }

    [[nodiscard]] MenuItem daily_tile() const {
        const PlayerProgress* progress = context.progress.latest();
        MenuItem item = as_tile(link_item("daily", MenuPicture::daily, tr("Daily challenge"),
                                          tr("Today's game is the same for everyone."),
                                          opens(context, calendar_screen)),
                                progress != nullptr ? daily_state(*progress) : "");
        if (progress != nullptr && progress->day != today()) {
            item.detail = tr("Not played today");  // Midnight has passed.
        } else if (progress != nullptr) {
            item.on = progress->today.best.has_value();
            item.medal = progress->today.medal;
        }
        return item;
    }

    [[nodiscard]] MenuItem versus_tile() const {
        const PlayerProgress* progress = context.progress.latest();
        const auto wins = progress != nullptr ? progress->of(Measure::rounds_won) : 0;
        return as_tile(
            link_item("versus", MenuPicture::versus, tr("Versus"),
                      tr("Up to six snakes: friends here or online, and computer rivals."),
                      opens_with_mazes(context, lobby_screen)),
            wins > 0 ? tr("Rounds won: {}", wins) : tr("Here or online"));
    }

    [[nodiscard]] MenuItem custom_game_tile() const {
        return as_tile(link_item("custom", MenuPicture::custom_game, tr("Custom game"),
                                 tr("Choose a maze, twists, or a sprint."),
                                 opens_with_mazes(context, new_game_screen)),
                       tr("Your own rules"));
    }

    void add_buttons(std::vector<MenuItem>& items) const {
        items.push_back(link_item("styles", MenuPicture::snake, tr("Your snake"),
                                  tr("Choose its colour, its pattern and its fruit."),
                                  opens(context, styles_screen)));
        items.back().style = context.settings().style;
        items.push_back(link_item("records", MenuPicture::records, tr("Records"),
                                  tr("Your scores, achievements and mazes."),
                                  opens(context, records_screen)));
        items.push_back(link_item("settings", MenuPicture::settings, tr("Settings"),
                                  tr("Theme, sound, language and controls."),
                                  opens(context, settings_screen)));
        items.push_back(link_item("more", MenuPicture::more, tr("More"),
                                  tr("Help, practice and other ways to play."),
                                  opens(context, more_screen)));
        if (!can_quit()) {
            return items.push_back(link_item("files", MenuPicture::files, tr("Your files"),
                                             tr("Open or download a recording or a maze."),
                                             context.platform.show_files));
        }
        items.push_back(link_item("quit", MenuPicture::quit, tr("Quit"),
                                  context.storage.has_failed_saves()
                                      ? tr("Some of your work cannot be saved. Quitting loses it.")
                                      : tr("Your games are already saved."),
                                  [this] { context.navigator.quit(); }));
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
