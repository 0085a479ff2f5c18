// The part of Room that plays its matches.

#include <algorithm>
#include <utility>

#include "net/host/room.hpp"

namespace serpiente::net {

bool Room::are_all_ready() const {
    const Roster roster = members_.roster(false);
    const bool has_enough = choices_.starts_when_full
                                ? roster.people_seated() == choices_.seats
                                : roster.entrants(choices_.match).size() > 1 || choices_.seats == 1;
    const auto holds_nobody_up = [](const MemberInfo& one) { return one.seats == 0 || one.ready; };
    return has_enough && roster.people_seated() > 0 &&
           std::ranges::all_of(roster.members, holds_nobody_up);
}

/// Setting up takes far longer than a step, so it gives way to other rooms.
void Room::begin_play(Load load) {
    if (load == Load::heavy) {
        next_round_at_ = now_ + 50ms;
        return;
    }
    next_round_at_.reset();
    try {
        match_ ? begin_round(*match_, next_entrants_) : begin_match();
    } catch (const Error&) {
        match_.reset();
        // A lobby shows people what is wrong, but a program would wait for ever.
        if (choices_.starts_when_full) close(CloseReason::unplayable);
    }
    update_roster();
}

void Room::begin_match() {
    const Roster roster = members_.roster(false);
    if (roster.people_seated() == 0) return;
    for (Member& member : members_.all) member.info.ready = false;
    RoomChoices seeded = choices_;
    if (!seeded.seed) seeded.seed = sources_->seed();
    match_ = seeded.plan(roster.people_seated());
    begin_round(*match_, roster.entrants(choices_.match));
}

/// Throws Error if it cannot. With some twists, a seed can leave no room for the first apple.
void Room::begin_round(GameHeader& plan, const std::vector<Entrant>& entrants) {
    GameHeader header = plan;
    header.date = sources_->utc_now();
    for (const Entrant& entrant : entrants) {
        if (choices_.separate_boards) break;  // Each board's recording names its own player.
        if (entrant.member != 0) header.players.push_back(entrant.name);
        header.wins.push_back(entrant.wins);
        header.looks.push_back(entrant.style);
    }
    plan.setup.seed = choices_.seed ? plan.setup.seed + 1 : sources_->seed();

    round_ = std::make_unique<HostedRound>(
        RoundState{.number = ++rounds_,
                   .separate_boards = choices_.separate_boards,
                   .wins_needed = choices_.match.wins_needed,
                   .entrants = entrants,
                   .header = format_header(header),
                   .next_due = clock() + std::chrono::floor<Milliseconds>(countdown_length)},
        header.setup);
    for (const Entrant& entrant : entrants) {
        if (members_.find(entrant.member) == nullptr) round_->abandon_seats(entrant.member);
    }
    for (Member& member : members_.all) {
        send_round(member);
        if (member.info.away) mark_away(member);
    }
}

void Room::step(Load load) {
    bool has_news = false;
    for (Member& member : members_.all) {
        if (member.info.away || now_ - member.heard_at < silence_limit) continue;
        mark_away(member);
        has_news = true;
    }
    members_.send_to_all(round_->step(clock(), load));
    if (!is_round_running()) end_round();
    if (has_news || !match_) update_roster();
}

void Room::end_round() {
    last_finished_ = round_->state();
    for (Member& member : members_.all) member.missed_round = member.peer == nullptr ? rounds_ : 0;

    next_entrants_ = round_->entrants();
    const auto winner = round_->boards().winner();
    const bool is_decided = winner && ++next_entrants_[*winner].wins >= choices_.match.wins_needed;
    const auto is_here = [this](const Entrant& one) {
        const Member* member = members_.find(one.member);
        return member != nullptr && member->is_expected;
    };
    if (is_decided || next_entrants_.size() == 1 || std::ranges::none_of(next_entrants_, is_here)) {
        match_.reset();
    } else {
        next_round_at_ = now_ + time_between_rounds;
    }
}

}  // namespace serpiente::net
