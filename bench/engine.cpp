// What the rules cost. Every time is for one step or one placement; bench/run compares them.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>

#include "course.hpp"
#include "learn/batch.hpp"

namespace {
std::size_t allocations = 0;
}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* block = std::malloc(size)) return block;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t) noexcept { std::free(block); }

namespace serpiente {
namespace {

const Course& largest_course() {
    static const Course course({Maze::max_side - 2, Maze::max_side - 2});
    return course;
}

/// A game in which the snake has reached `length`, and has stopped growing.
Game grown_to(const Course& course, std::int64_t length) {
    Game game({.rules = {.growth = 1000}, .maze = course.maze, .seed = 1});
    while (game.snake(first_snake).length < length || game.snake(first_snake).growth > 0)
        course.step(game);
    return game;
}

/// The steps from one food to the next, again and again.
void ordinary_step(benchmark::State& state) {
    const Course& course = largest_course();
    const Game start = grown_to(course, state.range(0));
    Game game = start;
    while (game.snake(first_snake).score == start.snake(first_snake).score) course.step(game);
    const int steps = game.steps() - start.steps() - 1;

    while (state.KeepRunningBatch(steps)) {
        state.PauseTiming();
        game = start;
        state.ResumeTiming();
        const std::size_t before = allocations;
        for (int i = 0; i < steps; ++i) course.step(game);
        if (allocations != before) state.SkipWithError("an ordinary step allocated");
    }
}
BENCHMARK(ordinary_step)->Arg(3)->Arg(200'000);

/// The largest board, with a snake on all but `free_cells` of it.
Board crowded_board(Cell free_cells) {
    const auto& [maze, way] = largest_course();
    const CellSet floor = food_cells(*maze, maze->starts());
    Board board(maze, floor);
    Cell cell = maze->starts().front().body.front();
    for (auto left = std::ranges::count(floor, true); std::cmp_greater(left, free_cells); --left) {
        board.enter(cell, {});
        cell = maze->next(cell, way[cell]);
    }
    return board;
}

void place_food(benchmark::State& state) {
    const auto percent_free = static_cast<Cell>(100 - state.range(0));
    Board board = crowded_board(510 * 510 * percent_free / 100);
    std::uint64_t item = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(
            board.pick_spot(1, ItemRandom(1, RandomPurpose::food_spot, item++)));
    }
}
BENCHMARK(place_food)->Arg(99);

/// The worst case: each time, every cell has changed since the free spots were last counted.
void place_last_food(benchmark::State& state) {
    const Board uncounted = crowded_board(1);
    Board board = uncounted;
    while (state.KeepRunning()) {
        state.PauseTiming();
        board = uncounted;
        state.ResumeTiming();
        benchmark::DoNotOptimize(board.pick_spot(1, ItemRandom(1, RandomPurpose::food_spot, 0)));
    }
}
BENCHMARK(place_last_food);

/// Steps on a square field that is full of food, so that most of them eat.
void eat_foods(benchmark::State& state, int food_size) {
    constexpr int steps = 10'000;
    const auto side = static_cast<int>(state.range(0));
    const Course course({side, side});
    const Game start({.rules = {.food_size = food_size, .foods = max_foods}, .maze = course.maze});
    Game game = start;
    while (state.KeepRunningBatch(steps)) {
        state.PauseTiming();
        game = start;
        state.ResumeTiming();
        const std::size_t before = allocations;
        for (int i = 0; i < steps; ++i) course.step(game);
        if (allocations != before) state.SkipWithError("eating allocated");
        if (!game.running()) state.SkipWithError("the game ended");
    }
}

/// The larger field has ten times the foods of the smaller.
void eat(benchmark::State& state) { eat_foods(state, 1); }
BENCHMARK(eat)->Arg(162)->Arg(510);

/// Large food leaves gaps, so every meal is followed by a search of a crowded board for room.
void eat_2x2(benchmark::State& state) { eat_foods(state, 2); }
BENCHMARK(eat_2x2)->Arg(162)->Arg(510);

/// What it would cost merely to count the free cells for every food.
void scan_grid(benchmark::State& state) {
    const std::vector<Content> grid(largest_course().maze->cell_count());
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(grid.data());
        benchmark::DoNotOptimize(std::ranges::count(grid, Content::empty));
    }
}
BENCHMARK(scan_grid);

constexpr int field_side = 30;
constexpr std::uint64_t seeds = 10;

/// Plays a `pure` game to its end, and returns how many steps that took.
int play_on_engine(const Course& course, std::uint64_t seed) {
    Game game({.rules = pure_rules.usual(), .maze = course.maze, .seed = seed});
    while (game.running()) course.step(game);
    return game.steps();
}

constexpr Cell bare_width = field_side + 2;
constexpr Cell bare_cells = bare_width * bare_width;
using BareGrid = std::array<bool, bare_cells>;  // True for wall or snake.

/// Draws as the engine does, so that the bare loop meets the very same food.
[[gnu::noinline]] Cell bare_food(const BareGrid& blocked, ItemRandom random) {
    for (std::uint32_t attempt = 0; attempt < Board::random_tries; ++attempt) {
        const Cell cell = random.below(bare_cells, attempt);
        if (!blocked[cell]) return cell;
    }
    Cell skip =
        random.below(static_cast<Cell>(std::ranges::count(blocked, false)), Board::random_tries);
    Cell cell = 0;
    while (blocked[cell] || skip-- > 0) ++cell;
    return cell;
}

/// The same game with nothing to spare: one snake, one food, a size fixed at compile time, and no
/// portals, wrapping, sections or score. It trusts its commands, but does test for a crash.
int play_bare(const Course& course, std::uint64_t seed) {
    static constexpr std::array<Cell, 9> stride{0, -bare_width, 1, 0, bare_width, 0, 0, 0, -1U};
    BareGrid blocked{};
    for (Cell cell = 0; cell < bare_cells; ++cell)
        blocked[cell] = course.maze->tile(cell).is_wall();

    std::array<Cell, bare_cells> ring{};
    unsigned front = 0;
    unsigned back = 0;
    Cell head = course.maze->starts().front().body.front();
    for (const Cell cell : {head - 2, head - 1, head}) {
        ring[front++] = cell;
        blocked[cell] = true;
    }

    std::uint64_t foods = 0;
    Cell food = bare_food(blocked, ItemRandom(seed, RandomPurpose::food_spot, foods++));
    for (int steps = 1;; ++steps) {
        head += stride[bits(course.way[head])];
        if (head != food) blocked[ring[back++ % bare_cells]] = false;
        if (blocked[head]) return steps;
        blocked[head] = true;
        ring[front++ % bare_cells] = head;
        if (head != food) continue;
        if (front - back == field_side * field_side) return steps;
        food = bare_food(blocked, ItemRandom(seed, RandomPurpose::food_spot, foods++));
    }
}

/// Times `play`, which must take just as many steps as the engine does.
void play_games(benchmark::State& state, int (*play)(const Course&, std::uint64_t)) {
    const Course course({field_side, field_side});
    const auto total_steps = [&](auto player) {
        int steps = 0;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) steps += player(course, seed);
        return steps;
    };
    const int steps = total_steps(play_on_engine);
    while (state.KeepRunningBatch(steps)) {
        if (total_steps(play) != steps) state.SkipWithError("these are not the same games");
    }
}

void whole_games(benchmark::State& state) { play_games(state, play_on_engine); }
BENCHMARK(whole_games);

void bare_loop(benchmark::State& state) { play_games(state, play_bare); }
BENCHMARK(bare_loop);

/// What Python's `make_vec` runs: games of the default rules and field, with the view and random
/// actions. Those that end start again.
void batch_step(benchmark::State& state) {
    constexpr std::size_t size = 1024;
    const Maze field = empty_field({classic_rules.field_width, classic_rules.field_height});
    const Setup setup{.rules = classic_rules.usual(), .maze = std::make_shared<Maze>(field)};
    Batch batch({.setup = setup}, size, Sight{}, {});
    for (std::size_t i = 0; i < size; ++i) batch.replay(i, i, {});

    std::vector<std::uint8_t> observations(size * batch.observer().bytes());
    std::array<std::int8_t, size * all_directions.size()> masks{};
    std::array<std::int64_t, size> actions{};
    std::array<std::int64_t, size> scores{};
    std::array<std::int64_t, size> lengths{};
    std::array<float, size> rewards{};
    std::array<bool, size> terminated{};
    std::array<bool, size> truncated{};
    std::uint64_t draws = 0;
    const auto step = [&] {
        constexpr std::size_t actions_in_a_hash = 32;
        for (std::size_t first = 0; first < size; first += actions_in_a_hash) {
            const std::uint64_t random = Hash().add(draws++).value();
            for (std::size_t i = 0; i < actions_in_a_hash; ++i)
                actions[first + i] = static_cast<std::int64_t>(random >> 2 * i & 3U);
        }
        batch.step(actions, {observations, masks, scores, lengths},
                   {rewards, terminated, truncated});
    };

    // No game ends in the first few steps, so timing begins when they are of all ages.
    for (int i = 0; i < 200; ++i) step();
    while (state.KeepRunningBatch(size)) step();
}
BENCHMARK(batch_step);

}  // namespace
}  // namespace serpiente
