#include "pilot/solve.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <mutex>
#include <vector>

#include "pilot/game_queue.hpp"

namespace serpiente {
namespace {

constexpr int steps_between_reports = 256;

struct SolvedGame {
    bool has_ended = false;
    bool won = false;
    int steps = 0;
    double fill = 0;
};

double covered_share(const Game& game) {
    int food_cells = 0;
    int covered = 0;
    const auto count = [&](Cell cell) { return game.board().is_food_cell(cell) ? 1 : 0; };
    for (Cell cell = 0; cell < game.maze().cell_count(); ++cell) food_cells += count(cell);

    // A dead snake is taken off the board, so the bodies are counted instead. A lone one counts as
    // it lay when it crashed. Among several, only the living count.
    for (const Snake& snake : game.snakes()) {
        if (!snake.alive() && !game.is_solo()) continue;
        for (const Segment& part : game.body(snake)) covered += count(part.cell);
    }
    return static_cast<double>(covered) / food_cells;
}

std::int64_t floor_cells(const Maze& maze) {
    std::int64_t floor = 0;
    for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
        if (maze.tile(cell).is_floor()) ++floor;
    }
    return floor;
}

SolvedGame play_out(const Setup& setup, std::span<const std::unique_ptr<Pilot>> pilots, int cap,
                    const std::function<void(const Game&)>& report) {
    Game game(setup);
    while (game.running() && game.steps() < cap) {
        if (game.steps() % steps_between_reports == 0) report(game);
        game.step(next_commands(pilots, game));
    }
    return {true, game.status() == Status::won, game.steps(), covered_share(game)};
}

/// Sums in the order of the seeds, so that not even the rounding depends on the threads.
SolveResult sum_up(std::span<const SolvedGame> games) {
    SolveResult result{.games = static_cast<int>(games.size())};
    for (const SolvedGame& game : games) {
        result.mean_fill += game.fill;
        if (!game.won) continue;
        ++result.won;
        result.mean_steps += game.steps;
    }
    result.mean_fill /= std::max(result.games, 1);
    result.mean_steps /= std::max(result.won, 1);
    if (result.won < 2) return result;

    double squares = 0;
    for (const SolvedGame& game : games) {
        if (game.won) squares += std::pow(game.steps - result.mean_steps, 2);
    }
    result.standard_error = std::sqrt(squares / (result.won - 1) / result.won);
    return result;
}

}  // namespace

int step_cap(const Maze& maze) {
    const std::int64_t floor = floor_cells(maze);
    return static_cast<int>(std::min<std::int64_t>(floor * floor, 2'000'000'000));
}

SolveResult solve(const Setup& first, int games, int jobs,
                  const std::function<std::unique_ptr<Pilot>()>& make_pilot,
                  const std::function<void(const SolveProgress&)>& progress) {
    assert(games >= 0);
    std::vector<SolvedGame> solved(static_cast<std::size_t>(games));
    const auto floor = static_cast<double>(floor_cells(*first.maze));
    const int cap = step_cap(*first.maze);
    std::mutex mutex;  // For the caller's functions, `solved` and these two.
    int done = 0;
    std::size_t first_unfinished = 0;

    const auto play = [&](std::size_t index) {
        Setup setup = first;
        setup.seed += index;
        std::vector<std::unique_ptr<Pilot>> pilots;
        std::unique_lock lock(mutex);
        while (std::ssize(pilots) < setup.snakes) pilots.push_back(make_pilot());
        lock.unlock();
        const SolvedGame result = play_out(setup, pilots, cap, [&](const Game& game) {
            const std::scoped_lock reporting(mutex);
            if (!progress || index != first_unfinished) return;
            progress({done, static_cast<int>(index) + 1, game.steps(),
                      game.snake(first_snake).length / floor});
        });
        lock.lock();
        solved[index] = result;
        while (first_unfinished < solved.size() && solved[first_unfinished].has_ended) {
            ++first_unfinished;
        }
        if (progress) progress({.done = ++done});
    };
    GameQueue queue(games);
    queue.run(jobs, [&](int) {
        while (const auto game = queue.take()) play(static_cast<std::size_t>(*game));
    });
    return sum_up(solved);
}

}  // namespace serpiente
