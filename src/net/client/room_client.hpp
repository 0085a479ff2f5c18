#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/client/host_clock.hpp"
#include "net/client/host_link.hpp"
#include "net/client/prediction.hpp"
#include "net/rate_limit.hpp"

namespace serpiente::net {

/// One machine's part in a room: what it knows of the lobby and the round, and what it can ask for.
/// Destroying it leaves the room, unless it has a seat in a match: that is kept for it to return
/// to.
class RoomClient {
public:
    /// Its owner hears of what the host has confirmed.
    struct Listener {
        ConfirmedRound::StepHandler on_step;  ///< Not for the steps that it only catches up on.
        /// Once for each round. It is still running if it was abandoned, or its end was missed.
        std::function<void(const ConfirmedRound&)> on_round_over;
    };

    RoomClient(Connect connect, Hello hello, Listener listener, TimePoint now);
    RoomClient(const RoomClient&) = delete;
    RoomClient& operator=(const RoomClient&) = delete;
    ~RoomClient();

    /// Call at the deadline, and whenever a message has come. Returns whether anything has changed.
    bool advance(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const;

    /// Whether it has been let in, though it may since have lost its connection.
    [[nodiscard]] bool has_entered() const { return !roster_.members.empty(); }
    [[nodiscard]] bool is_connected() const { return link_.is_inside(); }
    [[nodiscard]] const std::optional<Ending>& ending() const { return link_.ending(); }

    /// After an ending, begins to connect again.
    void try_again() { link_.try_again(); }

    [[nodiscard]] MemberId id() const { return link_.hello.member; }
    [[nodiscard]] bool is_owner() const { return has_entered() && roster_.members[0].id == id(); }
    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] const Profile& profile() const { return link_.hello.profile; }
    [[nodiscard]] const RoomChoices& choices() const { return choices_; }

    // These two show at once, and are sent a few times a second however often they change.
    void set_profile(const Profile& profile);
    void set_choices(const RoomChoices& choices);

    /// For Ready, Leave, StartNow, EndMatch, Remove and Lock.
    void ask(ClientMessage request);

    /// A steering key of one of the people at this machine.
    void steer(int person, Direction direction, TimePoint now);

    /// The latest round, and how it is to be shown. Both are null until there is one.
    [[nodiscard]] const ConfirmedRound* round() const { return round_.get(); }
    [[nodiscard]] const Prediction* prediction() const { return prediction_.get(); }

    /// Whether the host has ended the match in the middle of that round.
    [[nodiscard]] bool is_round_abandoned() const { return abandoned_; }
    [[nodiscard]] bool is_playing() const {
        return round_ && round_->boards().running() && !abandoned_;
    }

    /// How long it is until the first step; zero once that has come.
    [[nodiscard]] Duration countdown(TimePoint now) const;

    /// How far the shown snakes have glided into their last step, from 0 to 1.
    [[nodiscard]] float progress(TimePoint now) const;

    /// The turn that a snake of this machine's is about to make.
    [[nodiscard]] Direction next_turn(SnakeId seat) const;

private:
    // Each takes one kind of message.
    void take(const Closed&) {}
    void take(const Welcome& welcome);
    void take(RoomChoices& choices) { choices_ = std::move(choices); }
    void take(Roster& roster);
    void take(RoundState& state);
    void take(const Steps& steps);
    void take(const Pong& pong);

    void note_progress();
    void report_round();
    void send_changes();
    void ping();
    void send_turn(int person, Direction direction);
    void send_first_turns();

    HostLink link_;
    Listener listener_;
    HostClock clock_;
    RateLimit round_states_{1min};
    TimePoint started_at_;
    TimePoint now_;
    TimePoint next_ping_;
    TimePoint next_changes_;
    bool profile_changed_ = false;
    bool choices_changed_ = false;

    Roster roster_;
    RoomChoices choices_;
    std::unique_ptr<ConfirmedRound> round_;
    std::unique_ptr<Prediction> prediction_;
    PerSnake<Direction> first_turns_{};  // By seat. In a countdown only the last key counts.
    TimePoint stepped_at_;
    int last_round_reported_ = 0;
    bool abandoned_ = false;
};

}  // namespace serpiente::net
