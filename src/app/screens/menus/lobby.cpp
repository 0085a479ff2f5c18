#include <algorithm>
#include <cassert>
#include <span>
#include <utility>

#include "app/screens/loading.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

constexpr std::array match_lengths{1, 2, 3, 5, 10};
constexpr std::array match_rules{&classic_rules, &battlesnake_rules, &royale_rules,
                                 &constrictor_rules};

class LobbyScreen : public Screen {
public:
    LobbyScreen(Context& shared, std::vector<MazeSummary> mazes)
        : Screen(shared), arenas_(std::move(mazes)) {
        std::erase_if(arenas_, [](const MazeSummary& maze) {
            return maze.starts < max_snakes && maze.id != empty_maze_id;
        });
        assert(arenas_.size() > 1 && arenas_.front().id == empty_maze_id);
        std::ranges::stable_partition(std::span(arenas_).subspan(1), &MazeSummary::arena);
    }

    bool update() override {
        if (preview_.show_opening(context, lobby_, arena())) return true;
        previewed_names_ = names();
        return false;
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Versus"),
                  .body = FormBody{.caption = invitation(), .problem = preview_.problem()},
                  .hints = context.keys.form_hints()};
        page.items = {button(tr("Start"), victory(), method(&LobbyScreen::start))};
        page.items.back().wide = true;
        for (int seat = 0; seat < std::min(lobby_.snakes() + 1, max_snakes); ++seat) {
            page.items.push_back(seat < lobby_.people() ? person_item(seat) : rival_item(seat));
        }
        page.items.insert(
            page.items.end(),
            {choice(tr("Rules"), rules_title(lobby_.rule_set->name),
                    rules_note(lobby_.rule_set->name), method(&LobbyScreen::change_rules)),
             choice(tr("Arena"), maze_title(arena().name), tr("Any maze with six starts will do."),
                    method(&LobbyScreen::change_arena)),
             choice(tr("Winner"), lobby_.is_timed() ? tr("Highest score") : tr("Last alive"),
                    victory(), method(&LobbyScreen::change_winner)),
             choice(tr("Rounds to win"), std::to_string(lobby_.wins_needed),
                    tr("A drawn round counts for nobody."), method(&LobbyScreen::change_rounds)),
             speed_choice(lobby_.speed.value_or(rules().speed), method(&LobbyScreen::set_speed))});
        if (!rules().battlesnake)
            page.items.push_back(twists_item(lobby_.twists, method(&LobbyScreen::choose_twists)));
        return page;
    }

    [[nodiscard]] Scene scene() const override {
        return {.game = preview_.game(), .names = previewed_names_};
    }

    /// A steering key or a gamepad's button takes a seat.
    bool handle(Input input) override {
        const bool joins = input.direction() != Direction::none ||
                           (input.gamepad && input.action == Action::confirm);
        // Whoever has the first seat may go on working the menu with the arrows.
        if (input.control() == 0 && input.action != Action::up && !lobby_.controls.empty())
            return false;
        if (!joins || !lobby_.join(input.control())) return false;
        // The first seat was taken already, so its keys work the menu as they claim it.
        if (lobby_.people() == 1 && input.action != Action::up) return false;
        context.play(SoundEffect::menu_select);
        selected = {0};
        return true;
    }

private:
    [[nodiscard]] const Rules& rules() const { return lobby_.rule_set->rules; }

    /// Only Battlesnake's rules are played on the empty field.
    [[nodiscard]] std::span<const MazeSummary> arenas() const {
        return std::span(arenas_).subspan(rules().battlesnake ? 0 : 1);
    }

    [[nodiscard]] const MazeSummary& arena() const {
        const auto offered = arenas();
        const auto found = std::ranges::find(offered, choices_.arena, &MazeSummary::id);
        return found == offered.end() ? offered.front() : *found;
    }

    [[nodiscard]] std::string victory() const {
        return victory_note(lobby_.is_timed(), lobby_.twists_in_play());
    }

    [[nodiscard]] std::vector<std::string> names() const {
        auto result = person_names(context.preferences.player_name(), lobby_.people());
        for (int seat = lobby_.people(); seat < lobby_.snakes(); ++seat) {
            result.push_back(rival_name(seat));
        }
        return result;
    }

    [[nodiscard]] std::string invitation() const {
        if (lobby_.people() == Lobby::max_people || context.keys.finger_in_use) return "";
        if (context.keys.gamepad_in_use) return tr("To join, press A on a gamepad");
        std::string keys;
        for (int set = 0; const auto& steering : context.settings().keys.steering) {
            if (std::ranges::count(lobby_.controls, set++) > 0) continue;
            keys += (keys.empty() ? "" : ", ") + context.keys.label(steering.front());
        }
        if (!context.platform.reads_gamepads) return tr("To join, press {}", keys);
        return tr("To join, press {} or a gamepad", keys);
    }

    [[nodiscard]] MenuItem person_item(int seat) const {
        const auto place = static_cast<std::size_t>(seat);
        MenuItem item = button(names()[place], method(&LobbyScreen::leave, seat));
        item.snake = snake_id(seat);
        item.value = context.keys.finger_in_use ? tr("Swipes") : tr("Anyone");
        item.note = tr("The first to steer takes this seat.");
        if (place < lobby_.controls.size()) {
            item.value = context.keys.control_label(lobby_.controls[place]);
            item.note = tr("Select this seat to give it up.");
        }
        return item;
    }

    [[nodiscard]] MenuItem rival_item(int seat) const {
        const auto change = method(&LobbyScreen::change_rival, seat);
        if (seat == lobby_.snakes()) {
            return choice(tr("Free seat"), tr_context("seat", "Empty"), tr("Add a computer rival."),
                          change);
        }
        const Strength strength = lobby_.rivals[static_cast<std::size_t>(seat - lobby_.people())];
        MenuItem item =
            choice(rival_name(seat), strength_title(strength), strength_note(strength), change);
        item.snake = snake_id(seat);
        return item;
    }

    void leave(int seat) { lobby_.leave(seat); }
    void change_rival(int seat, int delta) { lobby_.change_rival(seat, delta); }
    void change_rules(int delta) { lobby_.rule_set = cycle(match_rules, lobby_.rule_set, delta); }
    void change_arena(int delta) {
        const auto place = static_cast<std::size_t>(&arena() - arenas().data());
        choices_.arena = arenas()[cycle_index(place, delta, arenas().size())].id;
    }
    void change_winner(int) {
        if (!lobby_.twists_in_play().has(TwistId::zen)) lobby_.timed = !lobby_.timed;
    }
    void change_rounds(int delta) {
        lobby_.wins_needed = cycle(match_lengths, lobby_.wins_needed, delta);
    }
    void set_speed(int speed) { lobby_.speed = speed; }

    void choose_twists() {
        open_twist_picker(context, lobby_.choice(), arena(),
                          [this](TwistSet twists) { lobby_.twists = twists; });
    }

    void start() {
        const auto plan = [lobby = lobby_, maze = arena()] { return lobby.plan(load_maze(maze)); };
        const auto play = [this](const GameHeader& header) {
            context.navigator.open(play_screen(context, {header}));
        };
        load(context, context.storage.maze_worker, plan, play,
             explain_failed_start(context, selected));
    }

    std::vector<MazeSummary> arenas_;  // The empty field comes first.
    LobbyChoices& choices_ = context.lobby;
    Lobby& lobby_ = choices_.lobby;
    Preview preview_;
    std::vector<std::string> previewed_names_;  // The preview can be behind the lobby.
};

}  // namespace

std::unique_ptr<Screen> lobby_screen(Context& context, MazeLibrary library) {
    return std::make_unique<LobbyScreen>(context, std::move(library.mazes));
}

}  // namespace serpiente
