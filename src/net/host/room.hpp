#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "net/host/hosted_round.hpp"
#include "net/host/members.hpp"

namespace serpiente::net {

/// What rooms need of the world, apart from the time.
struct RoomSources {
    std::function<std::string()> utc_now;  ///< As recordings write it.
    std::function<std::uint64_t()> seed = random_seed;
};

/// Tells a client why, and closes its connection.
void close_with(Peer& peer, CloseReason reason);

/// One room on a host: its lobby, and the rounds of its matches.
class Room {
public:
    static constexpr Duration countdown_length = 3s;
    static constexpr Duration time_between_rounds = 4s;

    /// During a round, rivals stand in for a member that has said nothing for this long.
    static constexpr Duration silence_limit = 1200ms;

    /// `sources` must outlive it.
    Room(RoomChoices choices, const RoomSources& sources, TimePoint now);

    /// Lets a client in, or gives the reason not to.
    std::optional<CloseReason> admit(Peer& peer, const Hello& hello, TimePoint now);

    /// These ignore a peer that is not, or is no longer, a member's.
    void receive(const Peer& peer, const ClientMessage& message, TimePoint now);
    void disconnect(const Peer& peer, TimePoint now);

    /// Sends everybody away.
    void close(CloseReason reason);

    void advance(TimePoint now, Load load);
    [[nodiscard]] TimePoint deadline() const;

    [[nodiscard]] bool is_empty() const { return members_.all.empty(); }
    [[nodiscard]] bool has_connections() const;

private:
    // Each takes one kind of message.
    void take(Member& member, const Hello& hello);
    void take(Member& member, const Profile& profile);
    void take(Member& member, const RoomChoices& choices);
    void take(Member& member, const Ready& ready);
    void take(Member& member, const Turn& turn);
    void take(Member& member, const Ping& ping);
    void take(Member& member, const Resync& resync);
    void take(Member& member, const Leave& leave);
    void take(Member& member, const StartNow& start);
    void take(Member& member, const EndMatch& end);
    void take(Member& member, const Remove& remove);
    void take(Member& member, const Lock& lock);

    [[nodiscard]] Milliseconds clock() const {
        return std::chrono::floor<Milliseconds>(now_ - opened_at_);
    }
    [[nodiscard]] bool is_round_running() const { return round_ && round_->boards().running(); }

    void dismiss(const Member& member, CloseReason reason);
    void mark_away(Member& member);
    void send_round(Member& member);
    void update_roster();
    void note_absences();

    [[nodiscard]] bool are_all_ready() const;
    void begin_play(Load load);
    void begin_match();
    void begin_round(GameHeader& plan, const std::vector<Entrant>& entrants);
    void step(Load load);
    void end_round();

    RoomChoices choices_;
    const RoomSources* sources_;
    Members members_;
    TimePoint opened_at_;
    TimePoint now_;
    TimePoint used_at_;                // When somebody last did more than keep a connection alive.
    std::optional<GameHeader> match_;  // The plan of its rounds, while one is under way.
    std::unique_ptr<HostedRound> round_;
    std::optional<RoundState> last_finished_;  // For anybody who missed its end.
    std::vector<Entrant> next_entrants_;
    std::optional<TimePoint> next_round_at_;  // With no match, this begins one.
    int rounds_ = 0;
};

}  // namespace serpiente::net
