#include <algorithm>
#include <span>
#include <utility>

#include "app/screens/loading.hpp"
#include "app/screens/menus/match_form.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/screens/online/online.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

class LobbyScreen : public MatchForm {
public:
    using MatchForm::MatchForm;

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
        add_online_items(page.items);
        for (int seat = 0; seat < std::min(lobby_.snakes() + 1, max_snakes); ++seat) {
            page.items.push_back(seat < lobby_.people() ? person_item(seat)
                                                        : rival_item(seat, lobby_.people()));
        }
        page.items.insert(page.items.end(),
                          {rules_item(), arena_item(arena().name), winner_item()});
        add_last_items(page.items);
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
    [[nodiscard]] const MatchOptions& options() const override { return lobby_; }

    /// Only Battlesnake's rules are played on the empty field.
    [[nodiscard]] std::span<const MazeSummary> arenas() const {
        return all_arenas().subspan(lobby_.rule_set->rules.battlesnake ? 0 : 1);
    }

    [[nodiscard]] const MazeSummary& arena() const {
        const auto offered = arenas();
        const auto found = std::ranges::find(offered, choices_.arena, &MazeSummary::id);
        return found == offered.end() ? offered.front() : *found;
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

    void add_online_items(std::vector<MenuItem>& items) const {
        const Network& network = context.platform.network;
        if (network.can_host()) {
            items.push_back(button(tr("Host"), tr("Open a room, and send your friends its link."),
                                   [this] { host_room(context, lobby_, arena()); }));
            items.back().value = tr("Online");
        }
        if (!network.connect) return;
        items.push_back(button(tr("Join"), tr("Go into a friend's room."),
                               [this] { context.navigator.open(join_screen(context)); }));
        items.back().value = tr("Online");
    }

    void leave(int seat) { lobby_.leave(seat); }
    void change_options(const std::function<void(MatchOptions&)>& change) override {
        change(lobby_);
    }
    void change_arena(int delta) override {
        const auto place = static_cast<std::size_t>(&arena() - arenas().data());
        choices_.arena = arenas()[cycle_index(place, delta, arenas().size())].id;
    }

    void choose_twists() override {
        open_twist_picker(context, lobby_.choice(), std::bind_front(load_maze, arena()),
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
