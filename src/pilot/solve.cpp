#include "pilot/solve.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <exception>
#include <iterator>
#include <mutex>
#include <span>
#include <system_error>
#include <thread>
#include <vector>

#include "pilot/ask.hpp"

namespace serpiente {
namespace {

struct SolvedGame {
    bool won = false;
    int steps = 0;
    double fill = 0;
};

double covered_share(const Game& game) {
    int food_cells = 0;
    int covered = 0;
    const auto count = [&](Cell cell) { return game.board().is_food_cell(cell) ? 1 : 0; };
    for (Cell cell = 0; cell < game.maze().cell_count(); ++cell) food_cells += count(cell);

    // The board forgets a snake that has died, so the bodies are counted. A lone one counts as it
    // lay when it crashed; among several, the dead have made way for the living.
    for (const Snake& snake : game.snakes()) {
        if (!snake.alive() && game.snakes().size() > 1) continue;
        for (const Segment& part : game.body(snake)) covered += count(part.cell);
    }
    return static_cast<double>(covered) / food_cells;
}

SolvedGame play_out(const Setup& setup, std::span<const std::unique_ptr<Pilot>> pilots) {
    Game game(setup);
    const int cap = step_cap(game.maze());
    while (game.running() && game.steps() < cap) game.step(ask_pilots(pilots, game));
    return {game.status() == Status::won, game.steps(), covered_share(game)};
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

/// Runs `work`, which must not throw, on as many as `jobs` threads, counting this one.
void run_on_threads(int jobs, const std::function<void()>& work) {
    std::vector<std::thread> threads;
    for (int i = 1; i < jobs; ++i) {
        try {
            threads.emplace_back(work);
        } catch (const std::system_error&) {
            break;  // The system has no more threads to give, and fewer will do.
        }
    }
    work();
    for (std::thread& thread : threads) thread.join();
}

}  // namespace

int step_cap(const Maze& maze) {
    std::int64_t floor = 0;
    for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
        if (maze.tile(cell).is_floor()) ++floor;
    }
    return static_cast<int>(std::min<std::int64_t>(floor * floor, 2'000'000'000));
}

SolveResult solve(const Setup& first, int games, int jobs,
                  const std::function<std::unique_ptr<Pilot>()>& make_pilot,
                  const std::function<void(int done)>& progress) {
    std::vector<SolvedGame> solved(static_cast<std::size_t>(std::max(games, 0)));
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;  // For the caller's functions, `done` and `failure`.
    int done = 0;
    std::exception_ptr failure;

    const auto play = [&](std::size_t index) {
        Setup setup = first;
        setup.seed += index;
        std::vector<std::unique_ptr<Pilot>> pilots;
        {
            const std::scoped_lock lock(mutex);
            std::generate_n(std::back_inserter(pilots), setup.snakes, std::cref(make_pilot));
        }
        solved[index] = play_out(setup, pilots);

        const std::scoped_lock lock(mutex);
        if (progress) progress(++done);
    };
    run_on_threads(std::min(jobs, games), [&] {
        try {
            for (std::size_t index = next++; index < solved.size(); index = next++) play(index);
        } catch (...) {
            next = solved.size();
            const std::scoped_lock lock(mutex);
            failure = std::current_exception();
        }
    });

    if (failure) std::rethrow_exception(failure);
    return sum_up(solved);
}

}  // namespace serpiente
