#include <algorithm>

#include "app/screens/loading.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

constexpr std::array field_sizes{Point{10, 9},  Point{17, 15}, Point{16, 16},
                                 Point{24, 16}, Point{24, 21}, Point{30, 20},
                                 Point{30, 30}, Point{48, 28}, Point{78, 38}};
constexpr std::array battlesnake_field_sizes{Point{7, 7}, Point{11, 11}, Point{19, 19}};
constexpr std::array food_counts{1, 2, 3, 5, 10, 25, 50};
constexpr std::array goals{0, 25, 50, 100, goal_of_all};

std::string goal_value(int goal) {
    if (goal == 0) return tr_context("goal", "None");
    return goal == goal_of_all ? tr_context("apples", "All") : std::to_string(goal);
}

class NewGameScreen : public Screen {
public:
    /// It changes the choices in the player's settings, unless it is given `unsaved` ones.
    NewGameScreen(Context& shared, MazeLibrary library, std::optional<GameChoice> unsaved)
        : Screen(shared), unsaved_(std::move(unsaved)), mazes_(std::move(library.mazes)) {
        for (const std::string& problem : library.problems) {
            context.notices.show_once(
                tr("A file in your mazes folder has a mistake, so it is not listed."), problem);
        }
    }

    bool update() override { return preview_.show_opening(context, game(), maze()); }

    [[nodiscard]] Page page() const override {
        Page page{.title = game().autopilot ? tr("Watch the autopilot") : tr("Custom game"),
                  .body = FormBody{.problem = preview_.problem()},
                  .hints = context.keys.form_hints(confirm_label())};
        page.items = {button(tr("Start"), rules_note(game().rules), method(&NewGameScreen::start)),
                      choice(tr("Rules"), rules_title(game().rules), rules_note(game().rules),
                             method(&NewGameScreen::change_rules)),
                      maze_item()};
        page.items.front().wide = true;
        if (maze().id == empty_maze_id) page.items.push_back(field_item());
        page.items.insert(
            page.items.end(),
            {toggle(tr("Open edges"), game().wrap,
                    tr("Takes away the outer wall: leave by one side, and come back by the other."),
                    method(&NewGameScreen::set<bool>, &GameChoice::wrap)),
             speed_choice(game().speed.value_or(rule_set().rules.speed),
                          method(&NewGameScreen::set_speed))});
        if (!rule_set().rules.constricts) add_apple_items(page.items);
        if (!rule_set().rules.battlesnake)
            page.items.push_back(twists_item(game().twists, method(&NewGameScreen::choose_twists)));
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = preview_.game()}; }

    /// Enter starts the game from any row that has no screen of its own, so a choice is never far
    /// from play.
    bool capture(Press press) override {
        const Input input = interpret(press, context.settings().keys);
        if (input.action != Action::confirm || input.repeat || on_maze_list() || on_field() ||
            on_twists())
            return false;
        context.play(SoundEffect::menu_select);
        start();
        return true;
    }

private:
    [[nodiscard]] GameChoice game() const {
        return unsaved_ ? suited_to_its_rules(*unsaved_) : context.chosen_game();
    }
    [[nodiscard]] bool on_maze_list() const { return selected.id == "maze" && !unsaved_; }
    [[nodiscard]] bool on_field() const { return selected.id == "field"; }
    [[nodiscard]] bool on_twists() const { return selected.id == "twists"; }
    [[nodiscard]] std::string confirm_label() const {
        if (on_twists()) return tr("Select");
        if (on_field()) return tr("Any size");
        return on_maze_list() ? tr("All mazes") : tr("Start");
    }
    [[nodiscard]] const RuleSet& rule_set() const { return *find_rule_set(game().rules); }
    [[nodiscard]] Point usual_size() const {
        return {rule_set().field_width, rule_set().field_height};
    }
    [[nodiscard]] Point size() const { return game().size.value_or(usual_size()); }
    [[nodiscard]] int foods() const { return game().foods.value_or(rule_set().rules.foods); }

    [[nodiscard]] const MazeSummary& maze() const {
        const auto found = std::ranges::find(mazes_, game().maze, &MazeSummary::id);
        return found == mazes_.end() ? mazes_.front() : *found;
    }

    [[nodiscard]] MenuItem maze_item() const {
        MenuItem item = choice(tr("Maze"), maze_title(maze().name),
                               tr("Mazes run from the easiest to the hardest."),
                               method(&NewGameScreen::change_maze));
        item.id = "maze";
        if (!unsaved_)
            item.activate = [this] { context.navigator.open(mazes_screen(context, mazes_)); };
        return item;
    }

    [[nodiscard]] MenuItem field_item() const {
        MenuItem item =
            choice(tr("Field"), fmt::format("{} × {}", size().x, size().y),
                   tr("Cells of floor inside the wall. Select this row for any other size."),
                   method(&NewGameScreen::change_size));
        item.id = "field";
        item.activate = method(&NewGameScreen::choose_any_size);
        return item;
    }

    void add_apple_items(std::vector<MenuItem>& items) const {
        items.push_back(
            choice(tr("Apples"), std::to_string(foods()),
                   tr("How many are out at once. Each kind of game has its own high scores."),
                   method(&NewGameScreen::change_foods)));
        items.push_back(choice(tr("Goal"), goal_value(game().goal),
                               tr("A goal makes it a sprint: eat that many apples, or fill the "
                                  "field, against the clock."),
                               method(&NewGameScreen::change_goal)));
        if (game().goal != 0 && !unsaved_) items.push_back(ghost_item());
    }

    [[nodiscard]] MenuItem ghost_item() const {
        return toggle(tr("Ghost of your best"), context.settings().sprint_ghost,
                      tr("Your fastest game runs beside you, and you get the same apples."),
                      [this](bool on) {
                          context.preferences.change([on](Settings& s) { s.sprint_ghost = on; });
                      });
    }

    template <typename Field>
    void set(Field GameChoice::* field, const Field& value) {
        if (unsaved_) {
            (*unsaved_).*field = value;
        } else {
            context.preferences.change([&](Settings& settings) { settings.game.*field = value; });
        }
    }

    /// The field and the apples follow the rules, unless the player has set them to another
    /// value.
    template <typename Value>
    void set_unless_usual(std::optional<Value> GameChoice::* field, Value value, Value usual) {
        set(field, value == usual ? std::nullopt : std::optional(value));
    }

    void change_rules(int delta) {
        set(&GameChoice::rules, std::string(cycle(rule_sets, &rule_set(), delta)->name));
    }

    void change_maze(int delta) {
        const auto place = static_cast<std::size_t>(&maze() - mazes_.data());
        set(&GameChoice::maze, mazes_[cycle_index(place, delta, mazes_.size())].id);
    }

    void set_size(Point floor) { set_unless_usual(&GameChoice::size, floor, usual_size()); }
    void change_size(int delta) {
        set_size(rule_set().rules.battlesnake ? cycle(battlesnake_field_sizes, size(), delta)
                                              : cycle(field_sizes, size(), delta));
    }
    void change_goal(int delta) { set(&GameChoice::goal, cycle(goals, game().goal, delta)); }

    void choose_any_size() {
        GameChoice chosen = game();
        chosen.size = size();
        context.navigator.open(field_size_screen(context, std::move(chosen), maze(),
                                                 [this](Point floor) { set_size(floor); }));
    }

    void choose_twists() {
        open_twist_picker(context, game(), std::bind_front(load_maze, maze()),
                          [this](TwistSet twists) { set(&GameChoice::twists, twists); });
    }

    void set_speed(int speed) { set(&GameChoice::speed, std::optional(speed)); }

    void change_foods(int delta) {
        set_unless_usual(&GameChoice::foods, cycle(food_counts, foods(), delta),
                         rule_set().rules.foods);
    }

    void start() {
        const auto plan = [chosen = game(), listed = maze()] {
            return plan_game(chosen, load_maze(listed));
        };
        const auto play = [this](const GameHeader& header) {
            auto screen = play_screen(context, {header});
            if (!unsaved_) context.navigator.close();  // Play on the title starts this game again.
            context.navigator.open(std::move(screen));
        };
        load(context, context.storage.maze_worker, plan, play,
             explain_failed_start(context, selected));
    }

    std::optional<GameChoice> unsaved_;
    std::vector<MazeSummary> mazes_;
    Preview preview_;
};

}  // namespace

std::unique_ptr<Screen> new_game_screen(Context& context, MazeLibrary library) {
    return std::make_unique<NewGameScreen>(context, std::move(library), std::nullopt);
}

std::unique_ptr<Screen> new_watch_screen(Context& context, MazeLibrary library) {
    return std::make_unique<NewGameScreen>(
        context, std::move(library), GameChoice{.rules = "pure", .speed = 7, .autopilot = true});
}

}  // namespace serpiente
