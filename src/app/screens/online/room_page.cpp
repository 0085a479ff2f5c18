// What the lobby of a room shows.

#include <algorithm>
#include <utility>

#include "app/screens/menus/links.hpp"
#include "app/screens/online/room_screen.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

/// The selection stays on an item with an id while people come and go.
void add_with_id(std::vector<MenuItem>& items, std::string id, MenuItem item) {
    item.id = std::move(id);
    items.push_back(std::move(item));
}

std::string member_state(const net::MemberInfo& member) {
    if (member.away) return tr_context("player", "Away");
    if (member.seats == 0) return tr_context("player", "Watching");
    // TRANSLATORS: The player may be of any gender.
    return member.ready ? tr_context("player", "Ready") : tr_context("player", "Not ready");
}

}  // namespace

Page RoomScreen::page() const {
    Page page{.title = tr("Online"), .hints = {context.keys.hint({Action::back}, tr("Back"))}};
    if (const auto& ending = client().ending()) {
        page.body = MessageBody{translate_message(ending->message()), Icon::wall};
        if (session_.can_try_again())
            page.hints.insert(page.hints.begin(),
                              context.keys.hint({Action::confirm}, tr("Try again")));
        return page;
    }
    if (!client().has_entered()) {
        page.body = MessageBody{tr("Connecting to {}…", session_.link().site), Icon::portal};
        return page;
    }

    add_start_items(page.items);
    add_member_items(page.items);
    const std::size_t rows_about_people = page.items.size();
    // What a player can change comes before what they can only read.
    if (!client().is_owner()) add_own_items(page.items);
    for (MenuItem& item : match_items()) page.items.push_back(std::move(item));
    if (client().is_owner()) add_own_items(page.items);

    // The owner has the code to show, and the others have the game to look at.
    const Selection chosen = page.resolve(selected);
    const bool invites = chosen.id == "invite" ||
                         (client().is_owner() && std::cmp_less(chosen.index, rows_about_people));
    page.body = FormBody{.caption = status(),
                         .problem = problem(),
                         .link = invites && !roster().locked ? session_.link().text() : ""};
    page.hints = name_.open() ? context.keys.typing_hints() : context.keys.form_hints();
    if (!name_.open()) page.hints.back().label = tr("Leave");
    if (!client().is_connected()) page.notice = tr("Connecting again…");
    return page;
}

std::string RoomScreen::status() const {
    if (session_.is_listening()) return session_.listening_note();
    return roster().in_match ? tr("A match is under way") : "";
}

std::string RoomScreen::problem() const {
    // Some twists cannot be played alone, but they will not have to be.
    return lineup_.names.size() > 1 || choices().separate_boards ? preview_.problem() : "";
}

std::string RoomScreen::member_name(const net::MemberInfo& member) const {
    const auto entrants = roster().entrants(options());
    const auto seat = static_cast<std::size_t>(
        std::ranges::find(entrants, member.id, &net::Entrant::member) - entrants.begin());
    if (seat < std::min(entrants.size(), lineup_.names.size())) return lineup_.names[seat];
    return member.profile.name.empty() ? tr("Player") : member.profile.name;
}

void RoomScreen::add_start_items(std::vector<MenuItem>& items) const {
    const net::MemberInfo* self = roster().find(client().id());
    const bool is_alone = lineup_.names.size() < 2;
    if (self != nullptr && self->seats > 0) {
        add_with_id(items, "ready",
                    toggle(tr("I am ready"), self->ready,
                           is_alone ? tr("Invite a friend, or add a computer rival.")
                                    : tr("The match starts when everybody is ready."),
                           method(&RoomScreen::set_ready)));
    }
    const bool lacks_site = session_.hosting() && !session_.hosting()->has_site;
    add_with_id(items, "invite",
                button(tr("Share the link"),
                       lacks_site ? tr("For browsers to join, first run: {}", "packaging/build web")
                                  : tr("Friends can open the link, or scan the code."),
                       method(&RoomScreen::invite)));
    for (MenuItem& item : items) {
        if (roster().locked) item.note = tr("The room is locked.");
    }
    if (client().is_owner() && !is_alone && roster().members.size() > 1) {
        add_with_id(items, "start",
                    button(tr("Start now"), tr("Do not wait for those who are not ready."),
                           method(&RoomScreen::start_now)));
    }
}

void RoomScreen::add_member_items(std::vector<MenuItem>& items) const {
    const auto add = [&](const net::MemberInfo& member, const std::string& name,
                         std::optional<SnakeId> snake) {
        MenuItem item{.label = name, .value = member_state(member), .snake = snake};
        if (member.id == client().id()) {
            item.label = tr("{} (you)", name);
        } else if (client().is_owner()) {
            item.note = tr("Select a player to remove them.");
            item.activate = method(&RoomScreen::offer_to_remove, member.id, name);
        }
        const bool is_second = items.back().id == fmt::format("member {}", member.id);
        add_with_id(items, fmt::format("{} {}", is_second ? "second" : "member", member.id), item);
    };
    const auto entrants = roster().entrants(options());
    const Lineup lineup(entrants);
    for (int seat = 0; seat < roster().people_seated(); ++seat) {
        const SnakeId id = snake_id(seat);
        add(*roster().find(entrants[id].member), lineup.names[id], id);
    }
    for (const net::MemberInfo& member : roster().members) {
        if (member.seats == 0)
            add(member, member.profile.name.empty() ? tr("Player") : member.profile.name, {});
    }
}

std::vector<MenuItem> RoomScreen::match_items() const {
    std::vector<MenuItem> items;
    const bool is_race = choices().separate_boards;
    const bool may_choose = client().is_owner() && !roster().in_match;
    const int people = roster().people_seated();
    const int rivals = std::min(static_cast<int>(options().rivals.size()) + int{may_choose},
                                max_snakes - std::max(people, 1));
    for (int rival = 0; rival < rivals; ++rival)
        add_with_id(items, fmt::format("rival {}", rival),
                    rival_item(people + rival, people, true));

    add_with_id(items, "mode",
                choice(tr("Mode"), is_race ? tr("Race") : tr("Versus"),
                       is_race ? tr("Each has a board with the same apples. The others are ghosts.")
                               : tr("All the snakes share one board."),
                       method(&RoomScreen::change_mode)));
    const int goal = choices().game_for(1).goal;
    items.push_back(is_race ? choice(tr("Goal"), goal_title(goal), sprint_task(goal),
                                     method(&RoomScreen::change_goal))
                            : rules_item());
    items.push_back(arena_item(choices().arena.name));
    if (!is_race) items.push_back(winner_item());
    add_last_items(items);

    for (MenuItem& item : items) {
        if (item.id.empty()) item.id = item.label;
        if (may_choose) continue;
        item = {
            .id = item.id,
            .label = item.label,
            .value = item.value,
            .snake = item.snake,
            .greyed = true,
            .note = item.note + '\n' + tr("{} chooses this.", member_name(roster().members[0]))};
    }
    return items;
}

void RoomScreen::add_own_items(std::vector<MenuItem>& items) const {
    add_with_id(
        items, "name",
        name_.item(tr("Name"), context.preferences.player_name(), method(&RoomScreen::rename)));
    if (name_.open()) items.back().note = tr("Type your name.");
    add_with_id(items, "style",
                button(tr("Your snake"), tr("Choose its colour, its pattern and its fruit."),
                       opens(context, styles_screen)));

    const int people = client().profile().people;
    const std::string keys = tr("The first steers with {}, and the second with {}.",
                                context.keys.control_label(0), context.keys.control_label(1));
    add_with_id(items, "people",
                choice(tr("Players here"),
                       people == 0 ? tr_context("player", "Watching") : std::to_string(people),
                       people > 1 ? keys : "", method(&RoomScreen::change_people)));
    if (client().is_owner()) {
        add_with_id(
            items, "lock",
            toggle(tr("Lock the room"), roster().locked, tr("Keep anybody new from coming in."),
                   method(&RoomScreen::set_locked)));
    }
}

}  // namespace serpiente
