// How well the computer players play, and what that costs. docs/autopilot.md has the figures.
// Every game is seeded, and times are of the processor, so other work on the machine matters
// little.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/field.hpp"
#include "pilot/solve.hpp"
#include "pilot/streets/planner.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

using Pilots = std::vector<std::unique_ptr<Pilot>>;

constexpr std::uint64_t first_seed = 1'000'000;  // The pilots were tuned on lower ones.

/// The processor time that some work takes.
template <typename Work>
double milliseconds_for(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1'000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

Setup on_field(const Rules& rules, Point size, int snakes = 1) {
    return {rules, std::make_shared<const Maze>(empty_field(size, snakes)), first_seed, snakes};
}

std::string_view verdict(bool met) { return met ? "" : "  MISSED"; }

bool report_fields() {
    struct Trial {
        int side;
        int games;
        int most_steps;
    };
    constexpr double most_seconds = 5;

    fmt::print("{:<8}{:>7}{:>7}{:>10}{:>8}{:>8}{:>10}\n", "field", "games", "won", "steps", "error",
               "limit", "s a game");
    bool all_met = true;
    for (const Trial trial : {Trial{10, 1'000, 875}, {20, 200, 8'600}, {30, 100, 32'000}}) {
        const Setup setup = on_field(pure_rules.usual(), {trial.side, trial.side});
        SolveResult result;
        const double time =
            milliseconds_for([&] { result = solve(setup, trial.games, 1, make_autopilot, {}); });
        const double seconds = time / 1'000 / trial.games;
        const bool met = result.won == trial.games && result.mean_steps <= trial.most_steps &&
                         seconds <= most_seconds;
        fmt::print("{0}x{0:<5}{1:>7}{2:>7}{3:>10.1f}{4:>8.1f}{5:>8}{6:>10.3f}{7}\n", trial.side,
                   trial.games, result.won, result.mean_steps, result.standard_error,
                   trial.most_steps, seconds, verdict(met));
        all_met &= met;
    }
    return all_met;
}

/// Compares other rules and odd fields with `pure` rules on an even field of like area.
bool report_rules() {
    struct Trial {
        const RuleSet* rules;
        int growth;
        Point size;
        Point even_size;
        int games;
        double most_ratio;
    };
    fmt::print("{:<30}{:>7}{:>7}{:>10}{:>10}{:>8}{:>8}\n", "game", "games", "won", "steps",
               "against", "ratio", "limit");
    bool all_met = true;
    for (const Trial trial : {Trial{&pure_rules, 1, {5, 5}, {6, 4}, 10'000, 1.5},
                              {&pure_rules, 1, {7, 7}, {8, 6}, 500, 1.5},
                              {&pure_rules, 1, {9, 9}, {10, 8}, 200, 1.5},
                              {&pure_rules, 1, {17, 15}, {16, 16}, 20, 1.5},
                              {&pure_rules, 1, {24, 21}, {28, 18}, 10, 1.5},
                              {&classic_rules, 1, {24, 16}, {24, 16}, 20, 1.3},
                              {&conclase_rules, 1, {24, 16}, {24, 16}, 20, 1.3},
                              {&pure_rules, 2, {24, 16}, {24, 16}, 20, 1.3}}) {
        Rules rules = trial.rules->usual();
        rules.growth = trial.growth;
        const auto play = [&](const Setup& setup) {
            return solve(setup, trial.games, 1, make_autopilot, {});
        };
        const SolveResult result = play(on_field(rules, trial.size));
        const double even = play(on_field(pure_rules.usual(), trial.even_size)).mean_steps;
        const double ratio = result.mean_steps / even;
        const bool met = result.won == trial.games && ratio <= trial.most_ratio;
        const std::string game = fmt::format("{}, {}x{}, growth {}", trial.rules->name,
                                             trial.size.x, trial.size.y, trial.growth);
        fmt::print("{:<30}{:>7}{:>7}{:>10.1f}{:>10.1f}{:>8.2f}{:>8}{}\n", game, trial.games,
                   result.won, result.mean_steps, even, ratio, trial.most_ratio, verdict(met));
        all_met &= met;
    }
    return all_met;
}

bool report_mazes() {
    constexpr int games = 10;
    fmt::print("{:<20}{:>11}{:>10}\n", "mean fill", "autopilot", "greedy");
    bool all_met = true;
    for (const MazeEntry& entry : built_in_mazes()) {
        if (entry.id == empty_maze_id || !entry.file.value("level").empty()) continue;
        const Setup setup{pure_rules.usual(), entry.file.maze, first_seed};
        const double fill = solve(setup, games, 1, make_autopilot, {}).mean_fill;
        const double baseline = solve(setup, games, 1, make_greedy, {}).mean_fill;
        fmt::print("{:<20}{:>9.1f} %{:>8.1f} %{}\n", entry.id, 100 * fill, 100 * baseline,
                   verdict(fill > baseline));
        all_met &= fill > baseline;
    }
    return all_met;
}

/// Plays each seed twice, with the starts swapped, in each arena in turn.
bool report_duel(std::string_view title, Strength stronger, Strength weaker, int step_limit) {
    constexpr unsigned duels = 200;
    constexpr int target = 70;      // Per cent of the decided games.
    constexpr int longest = 5'000;  // Steps, after which a duel counts as drawn.

    std::vector<std::shared_ptr<const Maze>> arenas;
    for (const MazeEntry& entry : built_in_mazes()) {
        if (entry.file.value("arena") == "yes") arenas.push_back(entry.file.maze);
    }
    Rules rules = classic_rules.usual();
    rules.foods = 2;  // These two are as in versus.
    rules.growth = 3;
    rules.step_limit = step_limit;

    int won = 0;
    int lost = 0;
    int steps = 0;
    for (unsigned duel = 0; duel < duels; ++duel) {
        const unsigned pair = duel / 2;
        const int seat = static_cast<int>(duel % 2);
        Game game({rules, arenas[pair % arenas.size()], first_seed + pair, 2});
        Pilots pilots;
        pilots.push_back(make_rival(seat == 0 ? stronger : weaker, duel));
        pilots.push_back(make_rival(seat == 1 ? stronger : weaker, duels + duel));
        while (game.running() && game.steps() < longest) game.step(next_commands(pilots, game));
        if (const auto winner = game.winner()) ++(*winner == seat ? won : lost);
        steps += game.steps();
    }

    const bool met = won > 0 && 100 * won >= target * (won + lost);
    fmt::print("{:<32}{:>5}{:>6}{:>7}{:>7.1f} %{:>7}{}\n", title, won, lost,
               int{duels} - won - lost, 100.0 * won / (won + lost), steps / int{duels},
               verdict(met));
    return met;
}

bool report_duels() {
    using enum Strength;
    constexpr int step_ms = classic_rules.usual().step_ms;
    constexpr int two_minutes = (120'000 + step_ms - 1) / step_ms;
    fmt::print("{:<32}{:>5}{:>6}{:>7}{:>9}{:>7}\n", "duels", "won", "lost", "drawn", "share",
               "steps");
    bool met = report_duel("normal v easy, last alive", normal, easy, 0);
    met &= report_duel("normal v easy, highest score", normal, easy, two_minutes);
    met &= report_duel("hard v normal, last alive", hard, normal, 0);
    met &= report_duel("hard v normal, highest score", hard, normal, two_minutes);
    return met;
}

/// Thinking shows as a stutter if it takes longer than a frame.
bool report_times(std::string_view title, const std::vector<double>& times) {
    constexpr double frame = 1'000.0 / 60;
    double total = 0;
    for (const double time : times) total += time;
    const double worst = std::ranges::max(times);
    fmt::print("{:<40}{:>9}{:>9.3f}{:>9.2f}{}\n", title, times.size(),
               total / static_cast<double>(times.size()), worst, verdict(worst <= frame));
    return worst <= frame;
}

/// Times the commands of all the snakes together, on each of at most `steps` steps.
bool report_cost(std::string_view title, const Setup& setup, int steps) {
    Game game(setup);
    Pilots pilots;
    for (unsigned i = 0; i < game.snakes().size(); ++i) {
        pilots.push_back(setup.snakes == 1 ? make_autopilot() : make_rival(Strength::hard, i));
    }
    std::vector<double> times;
    while (game.running() && game.steps() < steps) {
        Commands commands{};
        times.push_back(milliseconds_for([&] { commands = next_commands(pilots, game); }));
        game.step(commands);
    }
    return report_times(title, times);
}

/// No game on the largest field could be played this far, so the body is laid out row by row.
bool report_late_plans() {
    const streets::StreetMap map({510, 510});
    streets::Planner planner(map);
    std::vector<streets::Place> body;
    std::vector<double> times;
    for (int y = 0; y + 1 < map.size().y; ++y) {
        for (int x = 1; x < map.size().x; ++x) {
            body.push_back(map.place({y % 2 == 0 ? x : map.size().x - x, y}));
        }
        const std::array food{map.place({0, y / 2})};
        if (y % 10 == 8) times.push_back(milliseconds_for([&] { planner.plan({body, food}); }));
    }
    return report_times("streets, 510x510, plans at all lengths", times);
}

bool report_costs() {
    const Rules pure = pure_rules.usual();
    const Rules classic = classic_rules.usual();
    const Rules xsnake = xsnake_rules.usual();
    constexpr int whole_game = 10'000'000;

    fmt::print("{:<40}{:>9}{:>9}{:>9}\n", "thinking", "steps", "mean ms", "worst ms");
    bool met = report_cost("streets, 30x30", on_field(pure, {30, 30}), whole_game);
    met &= report_cost("streets, 24x16, classic", on_field(classic, {24, 16}), whole_game);
    met &= report_cost("streets, 80x40", on_field(pure, {80, 40}), whole_game);
    met &= report_cost("streets, 92x66", on_field(pure, {92, 66}), whole_game);
    met &= report_cost("streets, 510x510", on_field(pure, {510, 510}), 50'000);
    met &= report_cost("streets, 510x510, classic", on_field(classic, {510, 510}), 50'000);
    met &= report_late_plans();
    met &= report_cost("explorer, 80x40, xsnake", on_field(xsnake, {80, 40}), 100'000);
    met &= report_cost("explorer, 92x66, xsnake", on_field(xsnake, {92, 66}), 100'000);
    met &= report_cost("explorer, 510x510, growth 1,000",
                       on_field({.food_size = 2, .growth = 1'000}, {510, 510}), 100'000);
    met &= report_cost("five hard rivals, 80x40", on_field(classic, {80, 40}, 5), 5'000);
    met &= report_cost("five hard rivals, 92x66", on_field(classic, {92, 66}, 5), 5'000);
    met &= report_cost("five hard rivals, 510x510", on_field(classic, {510, 510}, 5), 1'000);
    return met;
}

struct Part {
    std::string_view name;
    bool (*report)();  ///< Prints a table, and tells whether its targets were met.
};

constexpr std::array parts{Part{"fields", report_fields}, Part{"rules", report_rules},
                           Part{"mazes", report_mazes}, Part{"duels", report_duels},
                           Part{"costs", report_costs}};

}  // namespace
}  // namespace serpiente

int main(int count, char** arguments) {
    using namespace serpiente;
    const auto* part = std::ranges::find(parts, count == 2 ? arguments[1] : "", &Part::name);
    if (part == parts.end()) {
        std::fputs("Usage: bench_pilots fields|rules|mazes|duels|costs\n", stderr);
        return 2;
    }
    return part->report() ? 0 : 1;
}
