#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "net/client/room_client.hpp"
#include "net/host/room_server.hpp"
#include "support/simulated_network.hpp"

namespace serpiente {

/// A client on a simulated network. If it has a `pilot`, it looks at what its screen would show at
/// some moment in each step, and steers as that would.
struct SimulatedPlayer {
    [[nodiscard]] const net::Boards& shown() const { return client->prediction()->boards(); }
    [[nodiscard]] const net::Boards& confirmed() const { return client->round()->boards(); }
    [[nodiscard]] SnakeId seat() const { return client->prediction()->own_seats().at(0); }
    [[nodiscard]] std::optional<net::CloseReason> end_reason() const {
        return client->ending() ? std::optional(client->ending()->reason) : std::nullopt;
    }

    Line line;
    net::Hello hello;
    std::unique_ptr<net::RoomClient> client;
    std::optional<Strength> pilot;
    float earliest_press = 0;  ///< As a part of a step.

    std::map<int, std::vector<std::string>> recordings;  ///< By the round's number.
    int turns = 0;          ///< Those whose step has been confirmed, with the snake still in play.
    int turns_on_time = 0;  ///< Those that the snake made on the step that the player saw.

    // The room keeps these.
    Duration clock_offset{};
    bool is_woken = true;
    std::unique_ptr<Pilot> steering;
    std::map<int, Direction> turns_asked;
    std::pair<int, int> last_seen;  // The round and the step.
    std::optional<TimePoint> press_at;
};

/// A host and its clients, which play in simulated time.
class SimulatedRoom {
public:
    explicit SimulatedRoom(std::uint64_t seed = 1);

    /// A small field with edges that wrap, at speed 5, for one round.
    static net::RoomChoices open_field();

    /// Begins to connect a new player. They make the room with `choices` if it is new.
    SimulatedPlayer& add(const std::string& name, Line line = {}, const std::string& room = "room");

    /// Starts a player's program, or starts it again.
    void start(SimulatedPlayer& player);

    /// Waits until they are all in, has them say that they are ready, and waits out the countdown.
    void begin_match();

    void steer(SimulatedPlayer& player, Direction direction, int person = 0) const;
    [[nodiscard]] TimePoint time_of(const SimulatedPlayer& player) const {
        return network.now() + player.clock_offset;
    }

    void wait(Duration length);

    /// Returns whether that came about before the `limit` had passed.
    bool wait_until(const std::function<bool()>& has_happened, Duration limit = 10min);

    net::RoomChoices choices = open_field();
    std::mt19937_64 random;
    net::RoomServer server;
    SimulatedNetwork network;
    std::deque<SimulatedPlayer> players;

private:
    void run_player(SimulatedPlayer& player);
    void run_pilot(SimulatedPlayer& player);
    [[nodiscard]] std::optional<TimePoint> deadline_of(const SimulatedPlayer& player) const;
};

}  // namespace serpiente
