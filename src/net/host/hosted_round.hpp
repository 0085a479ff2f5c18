#pragma once

#include <memory>
#include <vector>

#include "net/protocol.hpp"
#include "net/turn_schedule.hpp"
#include "pilot/pilot.hpp"

namespace serpiente::net {

/// Whether other rooms are waiting for the host. If so, a room does only what it must.
enum class Load : std::uint8_t { light, heavy };

/// A round as the host plays it. A step never waits for anybody.
class HostedRound {
public:
    /// `start` has the entrants, the header of this setup, and the time of the first step. Throws
    /// Error if the setup cannot be played.
    HostedRound(RoundState start, const Setup& setup);

    [[nodiscard]] const Boards& boards() const { return boards_; }
    [[nodiscard]] const std::vector<Entrant>& entrants() const { return state_.entrants; }
    [[nodiscard]] Milliseconds next_due() const { return state_.next_due; }

    /// All that a client needs to catch up.
    [[nodiscard]] const RoundState& state() const { return state_; }

    /// A member can steer only its own snakes. Any other turn is ignored.
    void add_turn(MemberId member, const Turn& turn);

    /// Has rivals steer a member's snakes until `return_seats`.
    void stand_in_for(MemberId member);

    /// The rivals go on for a moment, or until the person's first turn, so that they can find
    /// their snake. Any turns that were waiting are forgotten.
    void return_seats(MemberId member);

    /// The member's snakes are rivals' for good.
    void abandon_seats(MemberId member);

    /// Takes the step that is due. Under a heavy load, rivals look no further than the next cell.
    Steps step(Milliseconds now, Load load);

private:
    struct SeatState {
        TurnSchedule turns;
        std::unique_ptr<Pilot> rival;  // Null while a person steers.
        int rival_until = 0;           // Its last step.
        bool has_person = false;
    };

    void for_each_seat_of(MemberId member, auto visit);
    void seat_rival(SnakeId seat);
    [[nodiscard]] bool has_living_person() const;
    Direction command_of(SnakeId seat, Load load, Steps& report);

    RoundState state_;
    Boards boards_;
    PerSnake<SeatState> seats_;
    int steps_unattended_ = 0;
};

}  // namespace serpiente::net
