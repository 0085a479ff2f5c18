#include "net/host/hosted_round.hpp"

#include <algorithm>
#include <utility>

#include "formats/enum_names.hpp"
#include "net/limits.hpp"

namespace serpiente::net {
namespace {

constexpr std::size_t most_waiting_turns = 32;
constexpr int handover_ms = 2000;
constexpr int most_steps_at_once = 6;

/// A host that is later than this does not make up the time.
constexpr Milliseconds stall_limit{100};

}  // namespace

HostedRound::HostedRound(RoundState start, const Setup& setup)
    : state_(std::move(start)),
      boards_(setup, static_cast<int>(state_.entrants.size()), state_.separate_boards) {
    state_.checksum = boards_.checksum();
    for (const SnakeId seat : boards_.seats()) {
        seats_[seat].has_person = entrants()[seat].member != 0;
        if (!seats_[seat].has_person) seat_rival(seat);
    }
}

void HostedRound::for_each_seat_of(MemberId member, auto visit) {
    for (const SnakeId seat : boards_.seats()) {
        if (entrants()[seat].member == member) visit(seat);
    }
}

void HostedRound::add_turn(MemberId member, const Turn& turn) {
    int person = 0;
    for_each_seat_of(member, [&](SnakeId seat) {
        TurnSchedule& turns = seats_[seat].turns;
        if (person++ == turn.person && turns.turns().size() < most_waiting_turns)
            turns.add({turn.step, turn.direction});
    });
}

void HostedRound::stand_in_for(MemberId member) {
    for_each_seat_of(member, [this](SnakeId seat) { seat_rival(seat); });
}

void HostedRound::return_seats(MemberId member) {
    for_each_seat_of(member, [this](SnakeId seat) {
        seats_[seat].turns = {};
        seats_[seat].rival_until =
            boards_.steps() == 0 ? 0 : boards_.steps() + handover_ms / boards_.step_ms();
    });
}

void HostedRound::abandon_seats(MemberId member) {
    stand_in_for(member);
    for_each_seat_of(member, [this](SnakeId seat) { seats_[seat].has_person = false; });
}

Steps HostedRound::step(Milliseconds now, Load load) {
    // Once the people are out, the rivals play on faster and faster.
    const int count =
        has_living_person() ? 1 : std::min(1 + ++steps_unattended_ / 4, most_steps_at_once);
    Steps report;
    for (int taken = 0; taken < count && boards_.running(); ++taken) {
        Commands commands{};
        for (const SnakeId seat : boards_.seats()) {
            if (boards_.is_playing(seat)) commands[seat] = command_of(seat, load, report);
            report.commands += command_letter(commands[seat]);
        }
        boards_.step(commands);
    }
    const Milliseconds lateness = now - state_.next_due;
    report.wait = Milliseconds(boards_.step_ms()) + (lateness > stall_limit ? lateness : 0ms);
    report.checksum = state_.checksum = boards_.checksum();
    state_.commands += report.commands;
    state_.next_due += report.wait;
    return report;
}

void HostedRound::seat_rival(SnakeId seat) {
    SeatState& state = seats_[seat];
    state.turns = {};
    state.rival_until = max_round_steps;
    if (!state.rival) state.rival = make_rival(entrants()[seat].strength, seat);
}

bool HostedRound::has_living_person() const {
    return std::ranges::any_of(boards_.seats(), [this](SnakeId seat) {
        return seats_[seat].has_person && boards_.is_playing(seat);
    });
}

Direction HostedRound::command_of(SnakeId seat, Load load, Steps& report) {
    SeatState& state = seats_[seat];
    const auto turn = state.turns.take(boards_, seat);
    if (turn) report.turns_taken |= 1 << seat;
    if (turn || boards_.steps() >= state.rival_until) state.rival.reset();
    if (!state.rival) return turn.value_or(Direction::none);
    if (load == Load::heavy) return boards_.cautious_command(seat);

    const Snake& snake = boards_.snake_of(seat);
    return state.rival->steer({boards_.game_of(seat), snake.id});
}

}  // namespace serpiente::net
