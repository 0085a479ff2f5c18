// How well the computer players play: the explorer beside the greedy baseline, and rivals in duels.
// Every game is seeded, so all figures but the times are the same on any machine.

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <string_view>
#include <vector>

#include "pilot/pilot.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

using Pilots = std::vector<std::unique_ptr<Pilot>>;

constexpr int games_per_maze = 4;
constexpr int duels = 200;
constexpr int duel_target = 70;  // Per cent of the decided games.
constexpr int longest_duel = 5'000;
constexpr int two_minutes = 120'000 / classic_rules.usual().step_ms;
constexpr std::uint64_t first_seed = 1'000;  // The pilots were tuned on lower ones.

/// Plays a game to its end, or until it has lasted `steps`.
void play_out(Game& game, const Pilots& pilots, int steps) {
    while (game.running() && game.steps() < steps) {
        Commands commands{};
        for (std::size_t i = 0; i < pilots.size(); ++i) {
            const View view(game, static_cast<int>(i));
            if (view.self().alive()) commands[i] = pilots[i]->steer(view);
        }
        game.step(commands);
    }
}

/// The share of the food cells that the snake covers in the end, in per cent.
double mean_fill(const MazeEntry& entry, std::unique_ptr<Pilot> (*make_pilot)()) {
    double sum = 0;
    for (unsigned i = 0; i < games_per_maze; ++i) {
        Game game({pure_rules.usual(), entry.file.maze, first_seed + i});
        int cells = 0;
        for (Cell cell = 0; cell < game.maze().cell_count(); ++cell) {
            cells += int{game.board().is_food_cell(cell)};
        }
        Pilots pilots;
        pilots.push_back(make_pilot());
        play_out(game, pilots, cells * cells);

        int covered = 0;
        for (const Segment& part : game.body(game.snake(0))) {
            covered += int{game.board().is_food_cell(part.cell)};
        }
        sum += 100.0 * covered / cells;
    }
    return sum / games_per_maze;
}

void report_fills(const std::vector<MazeEntry>& mazes) {
    fmt::print("Mean fill under pure rules, {} games each\n", games_per_maze);
    fmt::print("{:<20}{:>10}{:>10}\n", "maze", "explorer", "greedy");
    for (const MazeEntry& entry : mazes) {
        fmt::print("{:<20}{:>8.1f} %{:>8.1f} %\n", entry.id, mean_fill(entry, make_explorer),
                   mean_fill(entry, make_greedy));
    }
}

/// Plays each seed twice, with the starts swapped, and tells whether the target was met.
bool report_duels(std::string_view title, Strength stronger, Strength weaker, int step_limit,
                  const std::vector<MazeEntry>& arenas) {
    Rules rules = classic_rules.usual();
    rules.step_limit = step_limit;

    int won = 0;
    int lost = 0;
    int steps = 0;
    for (unsigned duel = 0; duel < duels; ++duel) {
        const unsigned pair = duel / 2;
        const int seat = static_cast<int>(duel % 2);
        Game game({rules, arenas[pair % arenas.size()].file.maze, first_seed + pair, 2});
        Pilots pilots;
        pilots.push_back(make_rival(seat == 0 ? stronger : weaker, duel));
        pilots.push_back(make_rival(seat == 1 ? stronger : weaker, duels + duel));
        play_out(game, pilots, longest_duel);
        if (const auto winner = game.winner()) ++(*winner == seat ? won : lost);
        steps += game.steps();
    }

    const bool met = won > 0 && 100 * won >= duel_target * (won + lost);
    fmt::print("{:<32}{:>5}{:>6}{:>7}{:>7.1f} %{:>7}{}\n", title, won, lost, duels - won - lost,
               100.0 * won / (won + lost), steps / duels, met ? "" : "  MISSED");
    return met;
}

/// The time that five hard rivals take together, for as long as all five live.
void report_cost(const std::vector<MazeEntry>& arenas) {
    constexpr int rivals = 5;
    const auto start = std::chrono::steady_clock::now();
    int steps = 0;
    for (const MazeEntry& arena : arenas) {
        Game game({classic_rules.usual(), arena.file.maze, first_seed, rivals});
        Pilots pilots;
        for (unsigned i = 0; i < rivals; ++i) pilots.push_back(make_rival(Strength::hard, i));
        while (game.running() && game.steps() < two_minutes &&
               std::ranges::all_of(game.snakes(), &Snake::alive)) {
            play_out(game, pilots, game.steps() + 1);
        }
        steps += game.steps();
    }
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    fmt::print("\nFive hard rivals take {:.2f} ms a step\n", time.count() / steps);
}

bool report_all() {
    std::vector<MazeEntry> mazes;
    std::vector<MazeEntry> arenas;
    for (const MazeEntry& entry : list_mazes(Folders{}).mazes) {
        if (!entry.built_in || !entry.file.value("level").empty()) continue;
        mazes.push_back(entry);
        if (entry.file.value("arena") == "yes") arenas.push_back(entry);
    }
    report_fills(mazes);

    using enum Strength;
    fmt::print("\n{} duels each under classic rules; the target is {} %\n", duels, duel_target);
    fmt::print("{:<32}{:>5}{:>6}{:>7}{:>9}{:>7}\n", "", "won", "lost", "drawn", "share", "steps");
    bool met = report_duels("normal v easy, last alive", normal, easy, 0, arenas);
    met &= report_duels("normal v easy, highest score", normal, easy, two_minutes, arenas);
    met &= report_duels("hard v normal, last alive", hard, normal, 0, arenas);
    met &= report_duels("hard v normal, highest score", hard, normal, two_minutes, arenas);
    report_cost(arenas);
    return met;
}

}  // namespace
}  // namespace serpiente

int main() { return serpiente::report_all() ? 0 : 1; }
