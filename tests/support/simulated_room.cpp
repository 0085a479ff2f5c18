#include "support/simulated_room.hpp"

#include <algorithm>
#include <utility>

#include "store/maze_library.hpp"

namespace serpiente {
namespace {

void judge_turn(SimulatedPlayer& player, const net::Boards& boards) {
    const auto asked = player.turns_asked.extract(boards.steps());
    if (!asked) return;
    const Snake& snake = boards.snake_of(player.seat());
    if (!snake.alive() && snake.last_step() < boards.steps()) return;
    ++player.turns;
    boards.game_of(player.seat()).events().each<Turned>([&](const Turned& turn) {
        if (turn.snake == snake.id && turn.command == asked.mapped()) ++player.turns_on_time;
    });
}

}  // namespace

SimulatedRoom::SimulatedRoom(std::uint64_t seed)
    : random(seed),
      server({[] { return "2026-12-25T10:30:00Z"; }, [this] { return random(); }}),
      network(server, seed) {}

net::RoomChoices SimulatedRoom::open_field() {
    return {.match = {.wins_needed = 1, .speed = 5},
            .arena = net::RoomArena::of(*find_built_in_maze(empty_maze_id)),
            .wrap = true};
}

SimulatedPlayer& SimulatedRoom::add(const std::string& name, Line line, const std::string& room) {
    SimulatedPlayer& player = players.emplace_back();
    player.line = std::move(line);
    player.line.wake = [&player] { player.is_woken = true; };
    player.hello = {.room = room, .key = name, .profile = {name}, .choices = choices};
    player.clock_offset = Duration(random() % 1'000'000'000'000);
    start(player);
    return player;
}

void SimulatedRoom::start(SimulatedPlayer& player) {
    const auto keep = [&player](const net::ConfirmedRound& round) {
        if (!round.boards().running()) player.recordings[round.state().number] = round.recordings();
    };
    player.client.reset();
    player.client = std::make_unique<net::RoomClient>(
        [this, &player] { return network.connect(player.line); }, player.hello,
        net::RoomClient::Listener{std::bind_front(judge_turn, std::ref(player)), keep},
        time_of(player));
    player.is_woken = true;
}

void SimulatedRoom::begin_match() {
    const auto all_have = [this](auto has) {
        wait_until([&] { return std::ranges::all_of(players, has); }, 1min);
    };
    all_have([](const SimulatedPlayer& one) { return one.client->has_entered(); });
    for (SimulatedPlayer& player : players) player.client->ask(net::Ready{});
    all_have([this](const SimulatedPlayer& one) {
        return one.client->round() != nullptr && one.confirmed().running() &&
               one.client->countdown(time_of(one)) == 0s;
    });
}

void SimulatedRoom::steer(SimulatedPlayer& player, Direction direction, int person) const {
    player.client->steer(person, direction, time_of(player));
}

void SimulatedRoom::wait(Duration length) {
    wait_until([] { return false; }, length);
}

bool SimulatedRoom::wait_until(const std::function<bool()>& has_happened, Duration limit) {
    const TimePoint end = network.now() + limit;
    while (!has_happened()) {
        if (network.now() == end) return false;
        std::optional<TimePoint> next = sooner(network.deadline(), end);
        for (const SimulatedPlayer& player : players) next = sooner(next, deadline_of(player));
        network.advance(std::max(*next, network.now()));
        for (SimulatedPlayer& player : players) {
            if (deadline_of(player).value_or(TimePoint::max()) <= network.now()) run_player(player);
        }
    }
    return true;
}

std::optional<TimePoint> SimulatedRoom::deadline_of(const SimulatedPlayer& player) const {
    if (!player.client) return std::nullopt;
    if (player.is_woken) return network.now();
    const auto due = player.client->deadline();
    return due ? sooner(*due - player.clock_offset, player.press_at) : player.press_at;
}

void SimulatedRoom::run_player(SimulatedPlayer& player) {
    player.is_woken = false;
    player.client->advance(time_of(player));
    const net::Prediction* prediction = player.client->prediction();
    if (player.pilot && prediction != nullptr && prediction->is_needed()) return run_pilot(player);
    player.press_at.reset();
}

void SimulatedRoom::run_pilot(SimulatedPlayer& player) {
    const net::Boards& shown = player.shown();
    const std::pair seen(player.client->round()->state().number, shown.steps());
    if (seen.first != player.last_seen.first) {
        player.steering = make_rival(*player.pilot, random());
        player.turns_asked.clear();
    }
    if (std::exchange(player.last_seen, seen) != seen) {
        const float part = std::uniform_real_distribution<float>(player.earliest_press, 1)(random);
        player.press_at =
            network.now() + std::chrono::duration_cast<Duration>(shown.step_ms() * 1.0ms * part);
    }
    if (player.press_at.value_or(TimePoint::max()) > network.now()) return;
    player.press_at.reset();

    const SnakeId seat = player.seat();
    if (!shown.is_playing(seat) || player.client->next_turn(seat) != Direction::none) return;
    steer(player, player.steering->steer({shown.game_of(seat), shown.snake_of(seat).id}));
    if (const Direction turn = player.client->next_turn(seat); turn != Direction::none)
        player.turns_asked[shown.steps() + 1] = turn;
}

}  // namespace serpiente
