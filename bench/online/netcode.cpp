// Plays matches on a simulated network, and counts the turns that land on the step that the player
// saw, and the bytes. See docs/performance.md.

#include <fmt/format.h>

#include "support/simulated_room.hpp"

namespace serpiente {
namespace {

struct Trial {
    const char* name;
    int speed = 5;
    float earliest_press = 0;
    Line sixth;  // The line of the sixth player, whose turns are not counted.
};

Line far_away() { return {.delay = 75ms, .jitter = 30ms}; }

void run(const Trial& trial) {
    constexpr int matches = 200;
    constexpr std::size_t tcp_and_ip_bytes = 52;
    int turns = 0;
    int on_time = 0;
    double bytes = 0;
    double packets = 0;
    double time = 0;
    double steps = 0;
    for (int seed = 1; seed <= matches; ++seed) {
        SimulatedRoom room(static_cast<std::uint64_t>(seed));
        room.choices.match.speed = trial.speed;
        room.choices.step_limit = 600;
        for (int seat = 0; seat < max_snakes; ++seat) {
            SimulatedPlayer& player = room.add(std::to_string(seat), far_away());
            player.pilot = Strength::normal;
            player.earliest_press = trial.earliest_press;
        }
        room.begin_match();
        room.players.back().line.delay = trial.sixth.delay;
        room.players.back().line.jitter = trial.sixth.jitter;
        room.players.back().line.stall_chance = trial.sixth.stall_chance;
        room.players.back().line.stall = trial.sixth.stall;
        room.players.back().line.drop_chance = trial.sixth.drop_chance;

        SimulatedPlayer& first = room.players.front();
        first.line.bytes = first.line.messages = 0;
        const TimePoint start = room.network.now();
        room.wait_until([&] { return !first.client->prediction()->is_needed(); });
        bytes += static_cast<double>(first.line.bytes);
        packets += static_cast<double>(first.line.messages);
        time += seconds(room.network.now() - start);
        steps += first.confirmed().steps();

        room.wait_until([&] { return !first.recordings.empty(); });
        for (std::size_t player = 0; player + 1 < room.players.size(); ++player) {
            turns += room.players[player].turns;
            on_time += room.players[player].turns_on_time;
        }
    }
    fmt::print("{:<36} {:>7} {:>8.2f}% {:>8.2f} {:>8.0f} {:>12.0f}\n", trial.name, turns,
               100.0 * on_time / turns, steps / time, bytes / time,
               (bytes + packets * tcp_and_ip_bytes) / time);
}

}  // namespace
}  // namespace serpiente

int main() {
    using namespace serpiente;
    const Line bad{
        .delay = 300ms, .jitter = 200ms, .stall_chance = 0.03, .stall = 4s, .drop_chance = 0.005};
    fmt::print("{:<36} {:>7} {:>9} {:>8} {:>8} {:>12}\n", "Six players, 75 +/- 30 ms each way",
               "Turns", "On time", "Steps/s", "Bytes/s", "With TCP/IP");
    run({"Speed 5", 5, 0, far_away()});
    run({"Speed 5, beside a bad connection", 5, 0, bad});
    run({"Speed 5, keys in a step's last 5 ms", 5, 0.95F, far_away()});
    run({"Speed 9", 9, 0, far_away()});
}
