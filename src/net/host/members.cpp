#include "net/host/members.hpp"

#include <algorithm>
#include <utility>

#include "net/limits.hpp"

namespace serpiente::net {
namespace {

Member* first_where(std::vector<Member>& members, auto matches) {
    const auto found = std::ranges::find_if(members, matches);
    return found == members.end() ? nullptr : &*found;
}

}  // namespace

Member* Members::find_returning(const Hello& hello) {
    return first_where(all, [&](const Member& member) {
        return !hello.key.empty() && member.key == hello.key &&
               (hello.member == 0 ? member.info.away : member.info.id == hello.member);
    });
}

std::optional<CloseReason> Members::refusal_reason(const Hello& hello) const {
    if (std::ranges::count(banned_keys_, hello.key) > 0) return CloseReason::removed;
    if (locked) return CloseReason::locked;
    if (all.size() >= max_members) return CloseReason::room_full;
    return std::nullopt;
}

Member& Members::add(const Hello& hello) {
    return all.emplace_back(Member{.info = {++last_id_, hello.profile}, .key = hello.key});
}

void Members::erase(MemberId id) {
    std::erase_if(all, [id](const Member& member) { return member.info.id == id; });
}

void Members::ban(const Member& member) {
    constexpr std::size_t most_bans = 100;
    if (banned_keys_.size() == most_bans) banned_keys_.pop_front();
    banned_keys_.push_back(member.key);
}

Member* Members::find(MemberId id) {
    return first_where(all, [id](const Member& member) { return member.info.id == id; });
}

Member* Members::find(const Peer& peer) {
    return first_where(all, [&](const Member& member) { return member.peer == &peer; });
}

bool Members::is_owner(const Member& member) const {
    const auto owner = std::ranges::find_if(all, &Member::is_expected);
    return owner != all.end() && &*owner == &member;
}

void Members::assign_seats(const RoomChoices& choices) {
    // A screen shows only one board of a race.
    const int most = choices.separate_boards ? 1 : max_people_per_member;
    const auto wanted = [most](const Member& member) {
        return member.is_expected ? std::min(member.info.profile.people, most) : 0;
    };
    int free = choices.seats;
    for (Member& member : all) {
        member.info.seats = std::min({member.info.seats, wanted(member), free});
        free -= member.info.seats;
    }
    for (Member& member : all) {
        const int more = std::min(wanted(member) - member.info.seats, free);
        member.info.seats += more;
        free -= more;
    }
}

Roster Members::roster(bool in_match) const {
    Roster roster{locked, in_match};
    for (const bool expected : {true, false}) {
        for (const Member& member : all) {
            if (member.is_expected == expected) roster.members.push_back(member.info);
        }
    }
    return roster;
}

void Members::send_to_all(HostMessage message) const {
    const std::string text = write_host_message(std::move(message));
    for (const Member& member : all) {
        if (member.peer != nullptr) member.peer->send(text);
    }
}

}  // namespace serpiente::net
