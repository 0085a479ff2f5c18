#include "app/lobby.hpp"

#include <algorithm>
#include <utility>

#include "app/messages.hpp"
#include "app/screens/screens.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

constexpr std::array match_lengths{1, 2, 3, 5, 10};

class LobbyScreen : public Screen {
public:
    explicit LobbyScreen(Context& shared)
        : Screen(shared), arenas_(list_mazes(context.folders()).mazes) {
        std::erase_if(arenas_, [](const MazeSummary& maze) { return maze.starts < max_snakes; });
        std::ranges::stable_partition(arenas_, &MazeSummary::arena);
    }

    Page page() override {
        show_preview();
        Page page{.title = tr("Versus"), .subtitle = invitation()};
        page.items.push_back(button(tr("Start"), [this] { start(); }));
        page.items.back().wide = true;
        page.items.back().note = victory_note(header_.setup.rules);
        for (int seat = 0; seat < std::min(lobby_.snakes() + 1, max_snakes); ++seat) {
            page.items.push_back(seat < lobby_.people() ? person_item(seat) : rival_item(seat));
        }
        add_terms(page.items);
        if (!preview_) page.text = tr("This game cannot be played in this maze.");
        page.hints = {context.hint({Action::up, Action::down}, tr("Choose")),
                      context.hint({Action::left, Action::right}, tr("Change")),
                      context.hint({Action::confirm}, tr("Select")),
                      context.hint({Action::back}, tr("Back"))};
        return page;
    }

    [[nodiscard]] Scene scene() const override {
        return {.game = preview_ ? &*preview_ : nullptr, .names = names_};
    }

    bool handle(Input input) override {
        const bool joins = input.direction() != Direction::none ||
                           (input.gamepad && input.action == Action::confirm);
        // Whoever has the first seat may go on working the menu with the arrows.
        if (input.control() == 0 && input.action != Action::up && !lobby_.controls.empty())
            return false;
        if (!joins || !lobby_.join(input.control())) return false;
        // The first seat was taken already, so its keys work the menu as they claim it.
        if (lobby_.people() == 1 && input.action != Action::up) return false;
        context.play(Cue::menu_select);
        selected = 0;
        return true;
    }

private:
    void plan_preview() {
        try {
            header_ = lobby_.plan(load_maze(arenas_[arena_]));
            header_.setup.seed = 1;
            const Game game(header_.setup);
            if (!preview_ || preview_->checksum() != game.checksum()) preview_ = game;
        } catch (const Error&) {
            preview_.reset();
        }
    }

    void show_preview() {
        const std::pair wanted(lobby_, arena_);
        if (std::exchange(previewed_, wanted) != wanted) plan_preview();
        names_ = person_names(context.player_name(), lobby_.people());
        for (int seat = lobby_.people(); seat < lobby_.snakes(); ++seat) {
            names_.push_back(rival_name(seat));
        }
    }

    [[nodiscard]] std::string invitation() const {
        if (lobby_.people() == Lobby::max_people || context.finger_in_use) return "";
        std::string keys;
        for (int set = 0; const auto& steering : context.settings().keys.steering) {
            if (std::ranges::count(lobby_.controls, set++) > 0) continue;
            keys += (keys.empty() ? "" : ", ") + context.label(steering.front());
        }
        if (context.host().text_only) return tr("To join, press {}", keys);
        return tr("To join, press {} or a gamepad", keys);
    }

    Item person_item(int seat) {
        const auto place = static_cast<std::size_t>(seat);
        Item item = button(names_[place], [this, seat] { lobby_.leave(seat); });
        item.snake = seat;
        item.value = context.finger_in_use ? tr("Swipes") : tr("Any keys");
        item.note = tr("The first to press a steering key takes this seat.");
        if (place < lobby_.controls.size()) {
            item.value = context.control_label(lobby_.controls[place]);
            item.note = tr("Select this seat to give it up.");
        }
        return item;
    }

    Item rival_item(int seat) {
        const auto change = [this, seat](int delta) { lobby_.change_rival(seat, delta); };
        if (seat == lobby_.snakes()) {
            return choice(tr("Free seat"), tr("Empty"), tr("Add a computer rival."), change);
        }
        const Strength strength = lobby_.rivals[static_cast<std::size_t>(seat - lobby_.people())];
        Item item =
            choice(rival_name(seat), strength_title(strength), strength_note(strength), change);
        item.snake = seat;
        return item;
    }

    void add_terms(std::vector<Item>& items) {
        items.push_back(choice(tr("Arena"), maze_title(arenas_[arena_].name),
                               tr("Any maze with six starts will do."), [this](int delta) {
                                   const std::size_t count = arenas_.size();
                                   arena_ = (arena_ + (delta > 0 ? 1 : count - 1)) % count;
                               }));
        items.push_back(choice(tr("Winner"), lobby_.timed ? tr("Highest score") : tr("Last alive"),
                               victory_note(header_.setup.rules),
                               [this](int) { lobby_.timed = !lobby_.timed; }));
        items.push_back(choice(tr("Rounds to win"), std::to_string(lobby_.wins_needed),
                               tr("A drawn round counts for nobody."), [this](int delta) {
                                   lobby_.wins_needed =
                                       cycle(match_lengths, lobby_.wins_needed, delta);
                               }));
        items.push_back(speed_choice(lobby_.speed, [this](int level) { lobby_.speed = level; }));
    }

    void start() {
        context.attempt(tr("This game cannot be played in this maze."), [this] {
            context.open(play_screen(context, {lobby_.plan(load_maze(arenas_[arena_]))}));
        });
    }

    std::vector<MazeSummary> arenas_;
    std::size_t arena_ = 0;
    Lobby lobby_;
    std::optional<std::pair<Lobby, std::size_t>> previewed_;  // With the arena.
    GameHeader header_;
    std::optional<Game> preview_;
    std::vector<std::string> names_;
};

}  // namespace

std::unique_ptr<Screen> lobby_screen(Context& context) {
    return std::make_unique<LobbyScreen>(context);
}

}  // namespace serpiente
