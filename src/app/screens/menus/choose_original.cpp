#include "app/modes/original.hpp"
#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

std::string original_note(const Original& original) {
    if (&original == &xsnake_original) {
        return tr(
            "Santiago Romero's snake for X11, of 1999. Only the last turn before a step counts, "
            "and your tail is deadly.");
    }
    return tr(
        "Con Clase's snake for Windows. Only the last turn before a step counts, and your tail "
        "is deadly.");
}

/// Offers the two tutorials' games, in the theme of the one that is chosen. It saves no choice.
class ChooseOriginalScreen : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("The originals"), .hints = context.keys.form_hints(tr("Start"))};
        const std::string note = original_note(*original_);
        page.items = {button(tr("Start"), note, [this] { start(); }),
                      choice(tr("Game"), rules_title(original_->name), note,
                             method(&ChooseOriginalScreen::change_original))};
        page.items.front().wide = true;
        if (original_->has_choices) {
            page.items.push_back(choice(tr("Difficulty"), std::to_string(difficulty_),
                                        tr("It chooses the maze: {}.", maze_title(maze().name())),
                                        method(&ChooseOriginalScreen::change_difficulty)));
            page.items.push_back(speed_choice(speed_, method(&ChooseOriginalScreen::set_speed)));
        }
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = &preview_, .as_published = true}; }
    [[nodiscard]] Look look() const override { return {original_->theme}; }

    /// Enter starts the game from any row, as it does under Custom game.
    bool handle(Input input) override {
        if (input.action != Action::confirm || input.repeat || input.by_pointer) return false;
        context.play(SoundEffect::menu_select);
        start();
        return true;
    }

private:
    [[nodiscard]] const MazeEntry& maze() const {
        return *find_built_in_maze(
            mazes_by_difficulty.at(original_->has_choices ? difficulty_ : 0));
    }

    [[nodiscard]] GameHeader plan() const {
        GameChoice choice{.rules = std::string(original_->name), .maze = maze().id};
        if (original_->has_choices) choice.speed = speed_;
        GameHeader header = plan_game(choice, maze());
        header.mode = Mode::original;
        return header;
    }

    /// The seed is fixed, so that the food stays where it is while the player chooses.
    [[nodiscard]] Game opening() const {
        Setup setup = plan().setup;
        setup.seed = 1;
        return Game(setup);
    }

    void change_original(int delta) {
        original_ = cycle(originals, original_, delta);
        preview_ = opening();
    }

    void change_difficulty(int delta) {
        difficulty_ = cycle_index(difficulty_, delta, mazes_by_difficulty.size());
        preview_ = opening();
    }

    void set_speed(int speed) { speed_ = speed; }

    void start() const { context.navigator.open(play_screen(context, {plan()})); }

    const Original* original_ = originals.front();
    std::size_t difficulty_ = 0;
    int speed_ = conclase_rules.rules.speed;
    Game preview_ = opening();
};

}  // namespace

std::unique_ptr<Screen> choose_original_screen(Context& context) {
    return std::make_unique<ChooseOriginalScreen>(context);
}

}  // namespace serpiente
