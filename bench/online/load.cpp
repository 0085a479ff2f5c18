// bench_online_load [MINUTES [RIVALS]] plays 200 rooms of six over real sockets on loopback, with
// so many hard rivals among each six. The server has
// the first core to itself, and the clients the second. See docs/performance.md.

#include <fmt/format.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <deque>
#include <fstream>
#include <numeric>
#include <random>
#include <thread>

#include "frontend/clock.hpp"
#include "ipc/web_server.hpp"
#include "ipc/web_socket.hpp"
#include "net/client/room_client.hpp"
#include "net/host/room_server.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

constexpr long room_count = 200;
constexpr Duration warm_up = 20s;

void keep_to_core(std::size_t core) {
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(core, &cores);
    if (sched_setaffinity(0, sizeof cores, &cores) != 0) throw Error("this needs two cores");
}

double resident_mib() {
    long size = 0;
    long resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return static_cast<double>(resident * sysconf(_SC_PAGESIZE)) / (1 << 20);
}

/// Notes how long after its deadline the server has finished each step, and prints that each
/// minute.
class TimedRooms final : public Service {
public:
    void on_open(Peer& peer, TimePoint now) override { rooms_.on_open(peer, now); }
    void on_message(Peer& peer, std::string_view text, TimePoint now) override {
        rooms_.on_message(peer, text, now);
    }
    void on_close(Peer& peer, TimePoint now) override { rooms_.on_close(peer, now); }
    void on_stop() override { rooms_.on_stop(); }
    [[nodiscard]] std::optional<TimePoint> deadline() const override { return rooms_.deadline(); }

    void advance(TimePoint now) override {
        const TimePoint due = rooms_.deadline().value_or(now);
        rooms_.advance(now);
        const auto tenths = std::max<Duration>(clock_now() - due, 0ms) / 100us;
        ++counts_.at(std::min(static_cast<std::size_t>(tenths), counts_.size() - 1));
        if (now < next_report_) return;
        if (minute_++ > 0) report();
        counts_ = {};
        cpu_before_ = std::clock();
        next_report_ += 1min;
    }

private:
    [[nodiscard]] double late_ms(double part) const {
        const auto wanted = static_cast<int>(part * std::reduce(counts_.begin(), counts_.end()));
        std::size_t tenths = 0;
        for (int seen = counts_[0]; seen < wanted; seen += counts_.at(++tenths)) {
        }
        return static_cast<double>(tenths + 1) / 10;
    }

    void report() const {
        const double busy = static_cast<double>(std::clock() - cpu_before_) / CLOCKS_PER_SEC / 60;
        fmt::print("{:>6} {:>6} {:>9.1f} {:>9.1f} {:>9.1f} {:>6.0f}% {:>7.1f}\n", minute_ - 1,
                   rooms_.room_count(), late_ms(0.5), late_ms(0.99), late_ms(1), 100 * busy,
                   resident_mib());
        std::fflush(stdout);
    }

    net::RoomServer rooms_{{utc_now}};
    std::array<int, 10'000> counts_{};  // By tenths of a millisecond.
    TimePoint next_report_ = clock_now() + warm_up;
    std::clock_t cpu_before_ = 0;
    int minute_ = 0;
};

[[noreturn]] void serve(int address_pipe, Duration length) {
    keep_to_core(0);
    TimedRooms rooms;
    WebServer server({"127.0.0.1", 0}, {}, rooms);
    const std::string address = server.address();
    if (write(address_pipe, address.data(), address.size()) < 0) _exit(1);
    const std::jthread timer([&] {
        std::this_thread::sleep_for(length);
        server.stop();
    });
    server.run();
    _exit(0);
}

/// In zen nobody dies, so every room is in play but for seven seconds between two-minute rounds.
net::RoomChoices endless_match(int rivals) {
    return {.match = {.rivals = std::vector(static_cast<std::size_t>(rivals), Strength::hard),
                      .wins_needed = 99,
                      .speed = 5,
                      .twists = {TwistId::zen}},
            .arena = net::RoomArena::of(*find_built_in_maze("bullring")),
            .seats = max_snakes - rivals,
            .starts_when_full = true};
}

/// Each player turns about three times a second. Returns how many were still in their rooms.
long play(const WebAddress& address, TimePoint end, int rivals) {
    keep_to_core(1);
    std::deque<net::RoomClient> clients;
    std::minstd_rand random(std::random_device{}());
    const net::RoomChoices choices = endless_match(rivals);
    while (clock_now() < end) {
        const TimePoint next = clock_now() + 20ms;
        for (int i = 0; i < 3 && std::ssize(clients) < room_count * choices.seats; ++i) {
            const std::string room = fmt::format("room-{}", std::ssize(clients) / choices.seats);
            clients.emplace_back([&] { return open_web_socket(address, [] {}); },
                                 net::Hello{.room = room, .choices = choices},
                                 net::RoomClient::Listener{}, clock_now());
        }
        for (net::RoomClient& client : clients) {
            client.advance(clock_now());
            if (random() % 8 == 0) client.steer(0, all_directions.at(random() % 4), clock_now());
        }
        std::this_thread::sleep_for(next - clock_now());
    }
    return std::ranges::count_if(clients, &net::RoomClient::is_connected);
}

}  // namespace
}  // namespace serpiente

int main(int argc, char** argv) {
    using namespace serpiente;
    const Duration length = warm_up + (argc > 1 ? std::stoi(argv[1]) : 10) * 1min + 1s;
    const int rivals = argc > 2 ? std::stoi(argv[2]) : 0;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    fmt::print("Minute  Rooms Median ms   99th ms  Worst ms    CPU     MiB\n");
    std::fflush(stdout);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return 1;
    if (fork() == 0) serve(ends[1], length + 2s);
    std::array<char, 100> address{};
    if (read(ends[0], address.data(), address.size() - 1) <= 0) return 1;
    const long connected = play(parse_web_address(address.data()), clock_now() + length, rivals);
    wait(nullptr);
    fmt::print("{} players were in their rooms at the end.\n", connected);
    return connected == room_count * (max_snakes - rivals) ? 0 : 1;
}
