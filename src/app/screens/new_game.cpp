#include <algorithm>

#include "app/messages.hpp"
#include "app/screens/preview.hpp"
#include "app/screens/screens.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

constexpr std::array field_sizes{Point{10, 9},  Point{17, 15}, Point{16, 16}, Point{24, 16},
                                 Point{30, 20}, Point{30, 30}, Point{48, 28}, Point{78, 38}};
constexpr std::array food_counts{1, 2, 3, 5, 10, 25, 50};

class NewGameScreen : public Screen {
public:
    /// It changes the player's usual choices, unless it is given others.
    NewGameScreen(Context& shared, std::optional<GameChoice> own)
        : Screen(shared), own_(std::move(own)) {
        MazeLibrary library = list_mazes(context.folders());
        mazes_ = std::move(library.mazes);
        for (const std::string& problem : library.problems) {
            context.notify(tr("A file in your mazes folder has a mistake, so it is not listed."),
                           problem);
        }
    }

    Page page() override {
        preview_.show(game(), maze());
        Page page{.title = game().autopilot ? tr("Watch the autopilot") : tr("New game")};
        page.items = {start_item(), rules_item(), maze_item()};
        if (maze().id == empty_maze_id) page.items.push_back(size_item());
        page.items.push_back(toggle(tr("Open edges"), game().wrap,
                                    tr("Takes away the outer wall: leave by one side, and come "
                                       "back by the other."),
                                    [this](bool on) { set(&GameChoice::wrap, on); }));
        page.items.push_back(speed_item());
        page.items.push_back(foods_item());
        if (!preview_.playable()) page.text = tr("This game cannot be played in this maze.");
        page.hints = {
            context.hint({Action::up, Action::down}, tr("Choose")),
            context.hint({Action::left, Action::right}, tr("Change")),
            context.hint({Action::confirm}, on_maze_list() ? tr("All mazes") : tr("Start")),
            context.hint({Action::back}, tr("Back"))};
        return page;
    }

    [[nodiscard]] Scene scene() const override { return preview_.scene(); }

    /// Enter starts the game from any row but the maze's, so a choice is never far from play.
    bool capture(Press press) override {
        const Input input = interpret(press, context.settings().keys);
        if (input.action != Action::confirm || input.repeat || on_maze_list()) return false;
        context.play(Cue::menu_select);
        start();
        return true;
    }

private:
    [[nodiscard]] const GameChoice& game() const { return own_ ? *own_ : context.settings().game; }
    [[nodiscard]] bool on_maze_list() const { return selected == 2 && !own_; }
    [[nodiscard]] const RuleSet& rule_set() const { return *find_rule_set(game().rules); }

    [[nodiscard]] const MazeSummary& maze() const {
        const auto found = std::ranges::find(mazes_, game().maze, &MazeSummary::id);
        return found == mazes_.end() ? mazes_.front() : *found;
    }

    template <typename Field, typename Value>
    void set(Field GameChoice::* field, const Value& value) {
        if (own_) {
            (*own_).*field = value;
        } else {
            context.change([&](Settings& settings) { settings.game.*field = value; });
        }
    }

    /// Leaves a value unset when it is the rule set's own, so that it follows the rule set.
    template <typename Value>
    void set_unless_usual(std::optional<Value> GameChoice::* field, Value value, Value usual) {
        set(field, value == usual ? std::nullopt : std::optional(value));
    }

    void start() {
        context.attempt(tr("This game cannot be played in this maze."), [this] {
            auto screen = play_screen(context, {plan_game(game(), load_maze(maze()))});
            if (!own_) context.close();
            context.open(std::move(screen));
        });
    }

    Item start_item() {
        Item item = button(tr("Start"), [this] { start(); });
        item.note = rules_note(game().rules);
        item.wide = true;
        return item;
    }

    Item rules_item() {
        return choice(tr("Rules"), rules_title(game().rules), rules_note(game().rules),
                      [this](int delta) {
                          set(&GameChoice::rules, cycle(rule_sets, &rule_set(), delta)->name);
                      });
    }

    Item maze_item() {
        Item item = choice(tr("Maze"), maze_title(maze().name),
                           tr("Mazes run from the easiest to the hardest."), [this](int delta) {
                               const auto count = std::ssize(mazes_);
                               const auto place = (&maze() - mazes_.data() + count + delta) % count;
                               set(&GameChoice::maze, mazes_[static_cast<std::size_t>(place)].id);
                           });
        if (!own_) item.activate = [this] { context.open(mazes_screen(context, mazes_)); };
        return item;
    }

    Item size_item() {
        const Point usual{rule_set().field_width, rule_set().field_height};
        const Point size = game().size.value_or(usual);
        return choice(tr("Field"), fmt::format("{} × {}", size.x, size.y),
                      tr("Cells of floor inside the wall. A small field fills up quickly."),
                      [this, size, usual](int delta) {
                          set_unless_usual(&GameChoice::size, cycle(field_sizes, size, delta),
                                           usual);
                      });
    }

    Item speed_item() {
        const int usual = rule_set().rules.speed;
        return speed_choice(game().speed.value_or(usual), [this, usual](int level) {
            set_unless_usual(&GameChoice::speed, level, usual);
        });
    }

    Item foods_item() {
        const int usual = rule_set().rules.foods;
        const int foods = game().foods.value_or(usual);
        return choice(tr("Apples"), std::to_string(foods),
                      tr("How many are out at once. Each kind of game has its own high scores."),
                      [this, foods, usual](int delta) {
                          set_unless_usual(&GameChoice::foods, cycle(food_counts, foods, delta),
                                           usual);
                      });
    }

    std::optional<GameChoice> own_;
    std::vector<MazeSummary> mazes_;
    Preview preview_;
};

}  // namespace

std::unique_ptr<Screen> new_game_screen(Context& context) {
    return std::make_unique<NewGameScreen>(context, std::nullopt);
}

std::unique_ptr<Screen> new_watch_screen(Context& context) {
    return std::make_unique<NewGameScreen>(
        context, GameChoice{.rules = "pure", .speed = 7, .autopilot = true});
}

}  // namespace serpiente
