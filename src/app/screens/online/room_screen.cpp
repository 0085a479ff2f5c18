// What the lobby of a room does. room_page.cpp has what it shows.

#include "app/screens/online/room_screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/screens/sharing/sharing.hpp"
#include "net/limits.hpp"

namespace serpiente {

RoomScreen::RoomScreen(Context& shared, RoomRequest request, std::vector<MazeSummary> mazes)
    : MatchForm(shared, std::move(mazes)), session_(shared, std::move(request)) {}

bool RoomScreen::advance() {
    const bool had_ended = client().ending().has_value();
    const bool was_abandoned = client().is_round_abandoned();
    const std::size_t members = roster().members.size();
    if (!session_.advance()) return false;
    if (members > 0 && roster().members.size() > members) context.play(SoundEffect::menu_select);

    const net::ConfirmedRound* round = client().round();
    if (const auto& ending = client().ending(); ending && !had_ended) {
        if (!ending->details.empty()) context.platform.report(ending->details);
        // A result stays up until the player has read it.
        if (round == nullptr || !round->decides_match()) context.navigator.return_to(*this);
    } else if (client().is_round_abandoned() && !was_abandoned) {
        round_shown_ = round->state().number;
        context.navigator.return_to(*this);
        context.notices.show_now(tr("The match was ended early."));
    } else if (round != nullptr && round->state().number != round_shown_) {
        round_shown_ = round->state().number;
        name_ = {};
        selected = {};
        context.navigator.return_to(*this);
        context.navigator.open(online_round_screen(context, session_));
    }
    return true;
}

bool RoomScreen::update() {
    if (!client().has_entered()) return false;
    lineup_ = Lineup(roster().entrants(options()));
    return preview_.show_opening(context, choices(), std::max(roster().people_seated(), 1));
}

Scene RoomScreen::scene() const {
    if (!client().has_entered() || client().ending()) return {};
    Scene scene{.game = preview_.game(), .looks = lineup_.looks};
    if (!choices().separate_boards) scene.names = lineup_.names;
    // The preview can be behind the lobby.
    if (scene.game != nullptr && scene.game->setup().snakes > std::ssize(lineup_.looks))
        scene = {.game = scene.game};
    return scene;
}

bool RoomScreen::handle(Input input) {
    if (name_.handle(input)) return true;
    if (input.action == Action::confirm && session_.can_try_again()) {
        session_.client().try_again();
        return true;
    }
    if (input.action != Action::back || !session_.is_listening() || roster().members.size() < 2)
        return false;
    if (input.repeat) return true;
    const auto close = [this] { context.navigator.close(); };
    context.navigator.open(
        question_screen(context, tr("Close the room for everybody?"),
                        {button(tr("Stay"), {}), button(tr("Close it"), close)}));
    return true;
}

void RoomScreen::set_ready(bool ready) {
    if (ready && !problem().empty()) return context.notices.show_now(problem());
    session_.client().ask(net::Ready{ready});
}

void RoomScreen::start_now() {
    if (!problem().empty()) return context.notices.show_now(problem());
    session_.client().ask(net::StartNow{});
}

void RoomScreen::invite() { send_link(context, "", session_.link().text()); }

void RoomScreen::rename() {
    name_.start(context.preferences.player_name(), max_name_length,
                [this](const std::string& name) {
                    context.preferences.change([&](Settings& settings) { settings.name = name; });
                    appear();
                });
}

void RoomScreen::change_people(int delta) {
    const bool has_room_for_two = !context.keys.finger_in_use && !choices().separate_boards;
    const std::size_t counts = has_room_for_two ? net::max_people_per_member + 1 : 2;
    const auto people = static_cast<std::size_t>(client().profile().people);
    session_.send_profile(
        static_cast<int>(cycle_index(std::min(people, counts - 1), delta, counts)));
}

void RoomScreen::set_locked(bool locked) { session_.client().ask(net::Lock{locked}); }

void RoomScreen::offer_to_remove(net::MemberId id, const std::string& name) {
    const auto remove = [this, id] { session_.client().ask(net::Remove{id}); };
    context.navigator.open(
        question_screen(context, tr("Remove {} from the room?", name),
                        {button(tr("Cancel"), {}), button(tr("Remove"), remove)}));
}

void RoomScreen::change_choices(const std::function<void(net::RoomChoices&)>& change) {
    net::RoomChoices changed = choices();
    change(changed);
    session_.client().set_choices(changed);
}

void RoomScreen::change_options(const std::function<void(MatchOptions&)>& change) {
    change_choices([&](net::RoomChoices& room) { change(room.match); });
}

void RoomScreen::change_mode(int) {
    change_choices([](net::RoomChoices& room) {
        room.separate_boards = !room.separate_boards;
        room.goal = 0;
        if (room.separate_boards) room.match.rule_set = &classic_rules;
    });
}

void RoomScreen::change_goal(int delta) {
    const int goal = cycle(std::array{5, 10, 25, 50}, choices().game_for(1).goal, delta);
    change_choices([goal](net::RoomChoices& room) { room.goal = goal; });
}

void RoomScreen::change_arena(int delta) {
    std::vector<MazeSummary> offered(all_arenas().begin(), all_arenas().end());
    std::erase_if(offered, [](const MazeSummary& maze) {
        return maze.size.x * maze.size.y > net::max_board_cells;
    });
    const auto place = static_cast<std::size_t>(
        std::ranges::find(offered, choices().arena.id, &MazeSummary::id) - offered.begin());
    const MazeSummary next = offered[cycle_index(place, delta, offered.size())];
    load(
        context, context.storage.maze_worker,
        [next] { return net::RoomArena::of(load_maze(next)); },
        [this](const net::RoomArena& arena) {
            change_choices([&](net::RoomChoices& room) { room.arena = arena; });
        });
}

void RoomScreen::choose_twists() {
    // They must suit the snakes that are yet to come.
    open_twist_picker(
        context, choices().game_for(std::max(roster().people_seated(), 2)),
        [arena = choices().arena] { return arena.entry(); },
        [this](TwistSet twists) {
            change_options([twists](MatchOptions& match) { match.twists = twists; });
        });
}

std::unique_ptr<Screen> room_screen(Context& context, RoomRequest request,
                                    std::vector<MazeSummary> mazes) {
    return std::make_unique<RoomScreen>(context, std::move(request), std::move(mazes));
}

}  // namespace serpiente
