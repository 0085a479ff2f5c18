// The part of Room that deals with its members. room_match.cpp plays its matches.

#include "net/host/room.hpp"

#include <algorithm>
#include <utility>

#include "net/limits.hpp"

namespace serpiente::net {
namespace {

/// When a member with no connection passes the next limit on that.
TimePoint end_of_absence(const Member& member) {
    if (member.peer != nullptr) return TimePoint::max();
    return member.heard_at + (member.is_expected ? seat_keeping_limit : absence_limit);
}

}  // namespace

void close_with(Peer& peer, CloseReason reason) {
    peer.send(write_host_message(Closed{reason}));
    peer.close();
}

Room::Room(RoomChoices choices, const RoomSources& sources, TimePoint now)
    : choices_(std::move(choices)), sources_(&sources), opened_at_(now), now_(now), used_at_(now) {}

std::optional<CloseReason> Room::admit(Peer& peer, const Hello& hello, TimePoint now) {
    Member* member = members_.find_returning(hello);
    if (member == nullptr) {
        if (const auto refusal = members_.refusal_reason(hello)) return refusal;
        member = &members_.add(hello);
        member->info.ready = choices_.starts_when_full;
    }
    if (member->peer != nullptr) close_with(*member->peer, CloseReason::replaced);
    member->peer = &peer;
    member->heard_at = now_ = used_at_ = now;
    member->is_expected = true;
    member->info.away = false;
    // A program that has started again does not know how many seats it had asked for.
    const int people = hello.member == 0 ? member->info.profile.people : hello.profile.people;
    member->info.profile = {hello.profile.name, hello.profile.style, people};

    member->send(Welcome{member->info.id});
    member->send(choices_);
    const int missed = std::max(std::exchange(member->missed_round, 0), hello.unfinished_round);
    if (last_finished_ && last_finished_->number == missed) member->send_round(*last_finished_);
    if (is_round_running()) send_round(*member);
    update_roster();
    return std::nullopt;
}

void Room::receive(const Peer& peer, const ClientMessage& message, TimePoint now) {
    Member* member = members_.find(peer);
    if (member == nullptr) return;
    member->heard_at = now_ = now;
    if (!std::holds_alternative<Ping>(message)) used_at_ = now;
    if (std::exchange(member->info.away, false)) {
        send_round(*member);
        update_roster();
    }
    std::visit([&](const auto& body) { take(*member, body); }, message);
}

void Room::disconnect(const Peer& peer, TimePoint now) {
    Member* member = members_.find(peer);
    if (member == nullptr) return;
    member->heard_at = now_ = now;
    member->peer = nullptr;
    mark_away(*member);
    update_roster();
}

void Room::close(CloseReason reason) {
    while (!is_empty()) dismiss(members_.all.back(), reason);
}

void Room::advance(TimePoint now, Load load) {
    now_ = now;
    if (now >= used_at_ + idle_limit) return close(CloseReason::idle);
    note_absences();
    if (next_round_at_ && now >= *next_round_at_) begin_play(load);
    if (is_round_running() && clock() >= round_->next_due()) step(load);
}

TimePoint Room::deadline() const {
    TimePoint next = std::min(used_at_ + idle_limit, next_round_at_.value_or(TimePoint::max()));
    if (is_round_running()) next = std::min<TimePoint>(next, opened_at_ + round_->next_due());
    for (const Member& member : members_.all) next = std::min(next, end_of_absence(member));
    return next;
}

bool Room::has_connections() const {
    return std::ranges::any_of(members_.all, [](const Member& one) { return one.peer != nullptr; });
}

void Room::take(Member& member, const Hello&) {
    dismiss(member, CloseReason::nonsense);
    update_roster();
}

void Room::take(Member& member, const Profile& profile) {
    member.info.profile = profile;
    update_roster();
}

void Room::take(Member& member, const RoomChoices& choices) {
    if (!members_.is_owner(member) || match_) return member.send(choices_);
    choices_ = choices;
    const std::string text = write_host_message(choices_);
    for (Member& other : members_.all) {
        if (&other == &member) continue;
        if (other.peer != nullptr) other.peer->send(text);
        other.info.ready = choices_.starts_when_full;  // They had agreed to another game.
    }
    update_roster();
}

void Room::take(Member& member, const Ready& ready) {
    member.info.ready = ready.ready;
    update_roster();
}

void Room::take(Member& member, const Turn& turn) {
    if (is_round_running() && turn.serial == member.serial) round_->add_turn(member.info.id, turn);
}

void Room::take(Member& member, const Ping& ping) { member.send(Pong{ping.sent, clock()}); }

void Room::take(Member& member, const Resync&) { send_round(member); }

void Room::take(Member& member, const Leave&) {
    dismiss(member, CloseReason::stopped);
    update_roster();
}

void Room::take(Member& member, const StartNow&) {
    if (members_.is_owner(member) && !match_) next_round_at_ = now_;
}

void Room::take(Member& member, const EndMatch&) {
    if (!members_.is_owner(member) || !match_) return;
    match_.reset();
    next_round_at_.reset();
    if (is_round_running()) round_.reset();
    update_roster();
}

void Room::take(Member& member, const Remove& remove) {
    const Member* other = members_.find(remove.member);
    if (!members_.is_owner(member) || other == nullptr || other == &member) return;
    members_.ban(*other);
    dismiss(*other, CloseReason::removed);
    update_roster();
}

void Room::take(Member& member, const Lock& lock) {
    if (!members_.is_owner(member)) return;
    members_.locked = lock.locked;
    update_roster();
}

void Room::dismiss(const Member& member, CloseReason reason) {
    if (member.peer != nullptr) close_with(*member.peer, reason);
    if (round_) round_->abandon_seats(member.info.id);
    members_.erase(member.info.id);
}

void Room::mark_away(Member& member) {
    member.info.away = true;
    if (round_) round_->stand_in_for(member.info.id);
}

/// The member starts afresh from this, so its turns that are still on their way no longer count.
void Room::send_round(Member& member) {
    if (!round_) return;
    round_->return_seats(member.info.id);
    member.send_round(round_->state());
}

void Room::note_absences() {
    const auto is_over = [this](const Member& member) { return now_ >= end_of_absence(member); };
    const auto absent = std::ranges::find_if(members_.all, is_over);
    if (absent == members_.all.end()) return;
    if (!std::exchange(absent->is_expected, false)) dismiss(*absent, CloseReason::idle);
    update_roster();
}

/// Follows any change to the members: it gives out the seats, and tells everybody.
void Room::update_roster() {
    members_.assign_seats(choices_);
    if (!match_ && are_all_ready()) next_round_at_ = next_round_at_.value_or(now_);
    if (!is_empty()) members_.send_to_all(members_.roster(match_.has_value()));
}

}  // namespace serpiente::net
