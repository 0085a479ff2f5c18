// What must hold in any game: random rules, mazes with portals, one to six snakes, random moves.
// The seed is fixed. To search further: RC_PARAMS="seed=7 max_success=10000" ./check -R Property

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <deque>
#include <random>

#include "core/error.hpp"
#include "core/section_arithmetic.hpp"
#include "formats/recorder.hpp"
#include "formats/state_json.hpp"
#include "play/playback.hpp"

namespace serpiente {
namespace {

[[maybe_unused]] const int fixed_seed = setenv("RC_PARAMS", "seed=1 max_success=150", 0);

using Rows = std::vector<std::string>;

int any_int(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

/// Draws a rectangle of `symbol` anywhere that it fits.
void stamp(Rows& rows, char symbol, Point size = {1, 1}) {
    const int x = any_int(0, static_cast<int>(rows.front().size()) - size.x);
    const int y = any_int(0, static_cast<int>(rows.size()) - size.y);
    for (int i = 0; i < size.y; ++i) rows[y + i].replace(x, size.x, size.x, symbol);
}

/// Makes a change to the grid, unless the result is not a maze.
void try_change(Rows& rows, auto change) {
    Rows changed = rows;
    change(changed);
    try {
        rows = Maze(changed).rows();
    } catch (const MazeError&) {
        return;
    }
}

std::shared_ptr<const Maze> any_maze() {
    const int height = any_int(4, 12);
    Rows rows(height, std::string(any_int(4, 12), '.'));
    rows[0][2] = '>';
    for (int i = any_int(0, 12); i > 0; --i) {
        try_change(rows, [](Rows& r) { stamp(r, Tile::start_symbols[any_int(0, 3)]); });
    }
    for (const char letter : {'A', 'B', 'C'}) {
        try_change(rows, [&](Rows& r) {
            const Point size{any_int(1, 2), any_int(1, 2)};
            stamp(r, letter, size);
            const bool one_way = letter == 'C';
            stamp(r, one_way ? 'c' : letter, one_way ? Point{1, 1} : size);
        });
    }
    for (int i = any_int(0, 2 * height); i > 0; --i) {
        try_change(rows, [](Rows& r) { stamp(r, '#'); });
    }
    return std::make_shared<Maze>(rows);
}

Game any_game() {
    Setup setup{
        .rules = (*rc::gen::element(&classic_rules, &xsnake_rules, &pure_rules, &conclase_rules))
                     ->usual(),
        .maze = any_maze()};
    setup.rules.foods = *rc::gen::element(1, 1, 3, 50);
    setup.rules.growth = any_int(1, 3);
    setup.seed = *rc::gen::arbitrary<std::uint64_t>();
    setup.snakes = any_int(1, static_cast<int>(setup.maze->starts().size()));
    try {
        return Game(setup);
    } catch (const Error&) {
        RC_DISCARD("no room for food");
    }
}

/// Plays at random, but seldom into an obstacle, and calls `after_step` with each step's commands.
void play_randomly(Game& game, auto after_step) {
    std::mt19937 random(any_int(0, 1'000'000));
    while (game.running() && game.steps() < 400) {
        Commands commands{};
        for (int i = 0; i < game.setup().snakes; ++i) {
            for (int attempt = 0; attempt < 12; ++attempt) {
                commands[i] = static_cast<Direction>(1U << random() % 5 & 15U);
                const Snake& snake = game.snake(snake_id(i));
                if (!snake.alive() || game.predict_move(snake, commands[i]).crash == Crash::none)
                    break;
            }
        }
        game.step(commands);
        after_step(commands);
    }
}

void always(void (*check)(const Game&)) {
    Game game = any_game();
    check(game);
    play_randomly(game, [&](const Commands&) { check(game); });
}

std::vector<Cell> square_at(const Maze& maze, Cell spot, int side) {
    std::vector<Cell> cells;
    for (int i = 0; i < side * side; ++i) {
        const Point p = maze.point(spot) + Point{i % side, i / side};
        if (maze.contains(p)) cells.push_back(maze.cell(p));
    }
    return cells;
}

std::deque<Cell> cells_of(const Game& game, const Snake& snake) {
    std::deque<Cell> cells;
    for (const Segment& part : game.body(snake)) cells.push_back(part.cell);
    return cells;
}

/// Holds one snake's arithmetic to the engine's codes `before` the step, and to those after it.
void check_arithmetic(const Game& game, const Snake& snake, const std::vector<Segment>& before) {
    const std::vector<Segment> after = game.body(snake);
    const StepArithmetic step = work_out_last_step(game, snake).value_or(StepArithmetic{});
    RC_ASSERT(step.neck_cell == before.front().cell);
    RC_ASSERT(step.neck.old_head == before.front().section);
    RC_ASSERT(step.neck.neck == after[1].section);
    RC_ASSERT(step.tail.has_value() == (after.size() == before.size()));
    if (!step.tail) return;
    RC_ASSERT(step.tail->old_tail == before.back().section);
    RC_ASSERT(step.tail->next == before[before.size() - 2].section);
    RC_ASSERT(step.tail->tail == after.back().section);
}

RC_GTEST_PROP(Property, ConClasesArithmeticAlwaysAgreesWithTheEngine, ()) {
    Game game = any_game();
    Game before = game;
    play_randomly(game, [&](const Commands&) {
        for (const Snake& snake : game.snakes()) {
            if (snake.alive()) check_arithmetic(game, snake, before.body(before.snake(snake.id)));
        }
        before = game;
    });
}

RC_GTEST_PROP(Property, TheGridHoldsJustTheSnakesAndItemsAndNoTwoOverlap, ()) {
    always([](const Game& game) {
        const Maze& maze = game.maze();
        std::vector<Content> grid(maze.cell_count());
        const auto put = [&](Cell cell, Content content) {
            RC_ASSERT(grid[cell] == Content::empty && maze.tile(cell).is_floor());
            RC_ASSERT(content == Content::snake || game.board().is_food_cell(cell));
            grid[cell] = content;
        };
        for (const Snake& snake : game.snakes()) {
            const auto cells = cells_of(game, snake);
            RC_ASSERT(std::ssize(cells) == snake.length);
            if (!snake.alive()) continue;
            for (const Cell cell : cells) put(cell, Content::snake);
        }
        const int side = game.rules().food_size;
        for (const Cell spot : game.food() | std::views::transform(&Item::cell)) {
            RC_ASSERT(maze.contains(maze.point(spot) + Point{side - 1, side - 1}));
            for (const Cell cell : square_at(maze, spot, side)) put(cell, Content::item);
        }
        if (game.extra()) put(game.extra()->cell, Content::item);

        for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
            const Content expected = maze.tile(cell).is_floor() ? grid[cell] : Content::wall;
            RC_ASSERT(game.board().content(cell) == expected);
        }
    });
}

RC_GTEST_PROP(Property, SectionsAloneLeadFromTailToHead, ()) {
    always([](const Game& game) {
        for (const Snake& snake : game.snakes()) {
            const auto body = game.body(snake);
            const auto shape = [&](std::size_t i) { return body[i].section.code() % 16U; };
            Direction way = !static_cast<Direction>(15 - shape(body.size() - 1));
            for (std::size_t i = body.size() - 1; i > 0; --i) {
                RC_ASSERT(std::has_single_bit(bits(way)));
                RC_ASSERT(game.maze().next(body[i].cell, way) == body[i - 1].cell);
                if (i > 1) way = static_cast<Direction>(shape(i - 1) - bits(!way));
            }
            RC_ASSERT(shape(0) == bits(way));
        }
    });
}

RC_GTEST_PROP(Property, FoodIsShortOnlyWhenNoSpotIsFree, ()) {
    Game game = any_game();
    const int side = game.rules().food_size;
    const auto is_free = [&](Cell cell) {
        return game.board().is_food_cell(cell) && game.board().content(cell) == Content::empty;
    };
    bool had_extra = false;
    play_randomly(game, [&](const Commands&) {
        RC_ASSERT(std::ssize(game.food()) <= game.rules().foods);
        // An extra expires after the refill, so its cell waits one step for food.
        const bool extra_left = std::exchange(had_extra, game.extra().has_value()) && !had_extra;
        if (!game.running() || extra_left || std::ssize(game.food()) == game.rules().foods) return;
        for (Cell spot = 0; spot < game.maze().cell_count(); ++spot) {
            RC_ASSERT(std::ranges::count_if(square_at(game.maze(), spot, side), is_free) <
                      side * side);
        }
    });
}

Cell target_of(const Game& game, int index, const Commands& commands) {
    const Snake& snake = game.snake(snake_id(index));
    const bool keeps_on = commands[index] == Direction::none || commands[index] == !snake.heading;
    return game.maze().next(snake.head, keeps_on ? snake.heading : commands[index]);
}

/// The crash rule, read straight from its text, with lists of cells and no grid.
bool must_crash(const Game& game, int index, const Commands& commands) {
    const Cell target = target_of(game, index, commands);
    for (int i = 0; i < game.setup().snakes; ++i) {
        if (!game.snake(snake_id(i)).alive()) continue;
        auto cells = cells_of(game, game.snake(snake_id(i)));
        if (i != index) cells.push_back(target_of(game, i, commands));
        if (i == index && game.rules().tail_is_free && game.snake(snake_id(i)).growth == 0)
            cells.pop_back();
        if (std::ranges::count(cells, target) != 0) return true;
    }
    return !game.maze().tile(target).is_floor();
}

RC_GTEST_PROP(Property, SnakesMoveAndDieAsPlainListsOfCellsWould, ()) {
    Game game = any_game();
    Game before = game;
    play_randomly(game, [&](const Commands& commands) {
        for (int i = 0; i < game.setup().snakes; ++i) {
            const bool lives =
                before.snake(snake_id(i)).alive() && !must_crash(before, i, commands);
            auto cells = cells_of(before, before.snake(snake_id(i)));
            if (lives) {
                cells.push_front(target_of(before, i, commands));
                const Content met = before.board().content(cells.front());
                const bool eats = met == Content::item;
                if (!eats && before.snake(snake_id(i)).growth == 0) cells.pop_back();
            }
            RC_ASSERT(game.snake(snake_id(i)).alive() == lives);
            RC_ASSERT(cells_of(game, game.snake(snake_id(i))) == cells);
        }
        before = game;
    });
}

RC_GTEST_PROP(Property, ARecordingReplaysExactly, ()) {
    Game game = any_game();
    Recorder recorder(game);
    std::vector states{state_json(game)};
    play_randomly(game, [&](const Commands&) {
        recorder.record_step(game);
        states.push_back(state_json(game));
    });
    recorder.record_check(game);

    const auto recording = parse_recording(format_header({game.setup()}) + recorder.take(), "r");
    Playback playback(recording);
    std::vector replayed{state_json(playback.game())};
    while (!playback.at_end()) {
        playback.step();
        replayed.push_back(state_json(playback.game()));
    }
    RC_ASSERT(replayed == states);
}

RC_GTEST_PROP(Property, ARecordingCutAtAnyByteOpensAndVerifies, ()) {
    Game game = any_game();
    Recorder recorder(game);
    play_randomly(game, [&](const Commands&) { recorder.record_step(game); });
    recorder.record_check(game);
    const std::string header = format_header({game.setup()});
    const std::string records = recorder.take();
    const std::string padding(*rc::gen::element(0, 1, 100), '\0');

    int reached = 0;
    for (std::size_t size = 0; size <= records.size(); ++size) {
        const std::string cut = std::string(header).append(records, 0, size).append(padding);
        const int steps = play_through(parse_recording(cut, "r")).steps();
        RC_ASSERT(steps >= reached);
        reached = steps;
    }
    RC_ASSERT(reached == game.steps());
}

}  // namespace
}  // namespace serpiente
