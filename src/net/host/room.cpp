// The part of Room that deals with its members. room_match.cpp plays its matches.

#include "net/host/room.hpp"

#include <algorithm>
#include <utility>

#include "net/limits.hpp"

namespace serpiente::net {

void close_with(Peer& peer, CloseReason reason) {
    peer.send(write_host_message(Closed{reason}));
    peer.close();
}

Room::Room(RoomChoices choices, const RoomSources& sources, TimePoint now)
    : choices_(std::move(choices)), sources_(&sources), opened_at_(now), now_(now), used_at_(now) {}

std::optional<CloseReason> Room::admit(Peer& peer, const Hello& hello, TimePoint now) {
    Member* member = members_.find_returning(hello);
    if (member == nullptr) {
        if (const auto objection = members_.find_objection(hello)) return objection;
        member = &members_.add(hello);
        member->info.ready = choices_.starts_when_full;
    }
    if (member->peer != nullptr) close_with(*member->peer, CloseReason::replaced);
    member->peer = &peer;
    member->heard_at = now_ = used_at_ = now;
    member->info.away = false;
    member->info.profile = hello.profile;

    member->send(Welcome{member->info.id});
    member->send(choices_);
    if (is_round_running() || member->missed_result || hello.member != 0) send_round(*member);
    announce_members();
    return std::nullopt;
}

void Room::receive(const Peer& peer, const ClientMessage& message, TimePoint now) {
    Member* member = members_.find(peer);
    if (member == nullptr) return;
    member->heard_at = now_ = now;
    if (!std::holds_alternative<Ping>(message)) used_at_ = now;
    if (std::exchange(member->info.away, false)) {
        send_round(*member);
        announce_members();
        member = members_.find(peer);  // That may have closed the room.
    }
    if (member != nullptr) std::visit([&](const auto& body) { take(*member, body); }, message);
}

void Room::disconnect(const Peer& peer, TimePoint now) {
    Member* member = members_.find(peer);
    if (member == nullptr) return;
    member->heard_at = now_ = now;
    member->peer = nullptr;
    mark_away(*member);
    announce_members();
}

void Room::close(CloseReason reason) {
    while (!is_empty()) dismiss(members_.all.back(), reason);
}

void Room::advance(TimePoint now) {
    now_ = now;
    if (now >= used_at_ + idle_limit) return close(CloseReason::idle);

    const auto has_gone = [now](const Member& member) {
        return member.peer == nullptr && now >= member.heard_at + absence_limit;
    };
    if (const auto gone = std::ranges::find_if(members_.all, has_gone); gone != members_.all.end())
        take(*gone, Leave{});

    if (next_round_at_ && now >= *next_round_at_) {
        begin_round(next_entrants_);
        if (!match_) announce_members();
    }
    if (is_round_running() && clock() >= round_->next_due()) step();
}

TimePoint Room::deadline() const {
    TimePoint next = std::min(used_at_ + idle_limit, next_round_at_.value_or(TimePoint::max()));
    if (is_round_running()) next = std::min<TimePoint>(next, opened_at_ + round_->next_due());
    for (const Member& member : members_.all) {
        if (member.peer == nullptr) next = std::min(next, member.heard_at + absence_limit);
    }
    return next;
}

bool Room::has_connections() const {
    return std::ranges::any_of(members_.all, [](const Member& one) { return one.peer != nullptr; });
}

void Room::take(Member& member, const Hello&) {
    dismiss(member, CloseReason::nonsense);
    announce_members();
}

void Room::take(Member& member, const Profile& profile) {
    member.info.profile = profile;
    announce_members();
}

void Room::take(Member& member, const RoomChoices& choices) {
    if (!is_owner(member) || match_) return member.send(choices_);
    choices_ = choices;
    const std::string text = write_host_message(choices_);
    for (const Member& other : members_.all) {
        if (other.peer != nullptr && !is_owner(other)) other.peer->send(text);
    }
    announce_members();
}

void Room::take(Member& member, const Ready& ready) {
    member.info.ready = ready.ready;
    announce_members();
}

void Room::take(Member& member, const Turn& turn) {
    if (is_round_running() && turn.serial == member.serial) round_->add_turn(member.info.id, turn);
}

void Room::take(Member& member, const Ping& ping) { member.send(Pong{ping.sent, clock()}); }

void Room::take(Member& member, const Resync&) { send_round(member); }

void Room::take(Member& member, const Leave&) {
    dismiss(member, CloseReason::stopped);
    announce_members();
}

void Room::take(Member& member, const StartNow&) {
    if (!is_owner(member) || match_) return;
    begin_match();
    announce_members();
}

void Room::take(Member& member, const Remove& remove) {
    const Member* other = members_.find(remove.member);
    if (!is_owner(member) || other == nullptr || other == &member) return;
    members_.ban(*other);
    dismiss(*other, CloseReason::removed);
    announce_members();
}

void Room::take(Member& member, const Lock& lock) {
    if (!is_owner(member)) return;
    members_.locked = lock.locked;
    announce_members();
}

void Room::dismiss(const Member& member, CloseReason reason) {
    if (member.peer != nullptr) close_with(*member.peer, reason);
    if (round_) round_->give_up(member.info.id);
    members_.erase(member.info.id);
}

void Room::mark_away(Member& member) {
    member.info.away = true;
    if (round_) round_->stand_in_for(member.info.id);
}

/// The member starts afresh from this, so its turns that are still on their way no longer count.
void Room::send_round(Member& member) {
    if (!round_) return;
    round_->give_back(member.info.id);
    RoundState state = round_->state();
    state.serial = ++member.serial;
    member.send(std::move(state));
    member.missed_result = false;
}

/// Follows any change to the members: it gives out seats, may begin a match, and tells everybody.
void Room::announce_members() {
    members_.assign_seats(choices_);
    if (!match_ && are_all_ready()) begin_match();
    if (!is_empty()) members_.send_to_all(members_.roster(match_.has_value()));
}

}  // namespace serpiente::net
