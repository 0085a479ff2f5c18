#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "core/field.hpp"
#include "pilot/escape_search.hpp"
#include "pilot/pilot.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

std::shared_ptr<const Maze> field_to_explore(Point floor, int snakes = 1, bool wraps = false) {
    return std::make_shared<Maze>(empty_field(floor, snakes, wraps));
}

void explore(Game& game, Pilot& pilot, int steps) {
    for (; steps > 0 && game.running(); --steps)
        game.step({pilot.steer(PlayerView(game, first_snake))});
}

Game explored(Game game, int steps = 20'000) {
    explore(game, *make_explorer(), steps);
    return game;
}

TEST(Lookahead, AgreesWithTheGameOnEveryCrash) {
    for (const bool tail_is_free : {true, false}) {
        Game game({{.growth = 3, .tail_is_free = tail_is_free}, field_to_explore({5, 5}), 1});
        const auto pilot = make_explorer();
        Lookahead lookahead;
        while (game.running() && game.steps() < 200) {
            const PlayerView view(game, first_snake);
            lookahead.reset(view);
            for (const Direction direction : all_directions) {
                const Move move = view.predict_move(direction);
                EXPECT_EQ(lookahead.try_step(direction),
                          move.direction == direction && move.crash == Crash::none);
                lookahead.rewind();
            }
            game.step({pilot->steer(view)});
        }
    }
}

TEST(Lookahead, FreesTheBodyAsTheTailLeavesAndCountsGrowth) {
    const Game game = game_of({.growth = 4}, R"(
        ########
        #oo>*..#
        #......#
        ########)");
    const PlayerView view(game, first_snake);
    Lookahead lookahead;
    lookahead.reset(view);
    const Cell tail = view.self().tail;
    EXPECT_EQ(lookahead.steps_until_free(tail), 1);
    EXPECT_EQ(lookahead.steps_until_free(view.self().head), 3);

    ASSERT_TRUE(lookahead.try_step(Direction::right));
    EXPECT_EQ(lookahead.steps_until_free(tail), 4);
    lookahead.rewind();
    EXPECT_EQ(lookahead.steps_until_free(tail), 1);
}

TEST(Lookahead, KeepsItsOwnCopyOfTheView) {
    const Game game({{}, field_to_explore({12, 10}, 2), 1, 2});
    PlayerView view(game, first_snake);
    Lookahead lookahead;
    lookahead.reset(view);
    view = PlayerView(game, snake_id(1));
    EXPECT_EQ(lookahead.view().id(), first_snake);
}

TEST(PathSearch, StopsAtItsLimitHoweverLargeTheBoard) {
    const Game game({{}, field_to_explore({300, 300}), 1});
    const PlayerView view(game, first_snake);
    Lookahead lookahead;
    lookahead.reset(view);
    PathSearch search;
    EXPECT_EQ(search.find(lookahead, {.limit = 500}, [](const auto&) { return false; }), nullptr);
    EXPECT_NEAR(search.visits().size(), 500, 2);
}

TEST(EscapeSearch, FoldAWalkFlatToPassTheTime) {
    Game game = game_of({.growth = 9}, R"(
        #######
        #oo>*.#
        #.....#
        #.....#
        #######)");
    play(game, "R");
    const PlayerView view(game, first_snake);
    Lookahead lookahead;
    lookahead.reset(view);

    // The tail stays for eight more steps, and the shortest way to it takes five.
    const auto escape = EscapeSearch().find(lookahead, {.limit = 100});
    ASSERT_TRUE(escape);
    EXPECT_GE(escape->size(), 9U);
    EXPECT_TRUE(lookahead.try_walk(*escape));
}

TEST(Explorer, NearlyFillsAnOddField) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        EXPECT_GE(explored(Game({{}, field_to_explore({7, 7}), seed})).snake(first_snake).length,
                  45);
    }
}

TEST(Explorer, NearlyFillsAFieldThatWraps) {
    EXPECT_GE(explored(Game({{}, field_to_explore({7, 7}, 1, true), 1})).snake(first_snake).length,
              45);
}

TEST(Explorer, UsesBothKindsOfPortal) {
    const auto maze = maze_of(R"(
        ###################
        #oo>..#.....#.....#
        #.....#.....#.....#
        #..A..#..A..#..b..#
        #.....#.....#.....#
        #c....#...B.#...C.#
        #.....#.....#.....#
        ###################)");
    EXPECT_EQ(explored(Game({{.goal = 25}, maze, 1})).status(), Status::won);
}

TEST(Explorer, CopesWithApplesAndADeadlyTail) {
    const Game game = explored(Game({xsnake_rules.usual(), field_to_explore({14, 12}), 1}), 1'500);
    EXPECT_GE(game.snake(first_snake).length, 100);
}

TEST(Explorer, AllowsForFoodThatFallsOnItsEscape) {
    // With time to spare for only one such meal, it loses one of these games.
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Game game = explored(Game({{.goal = 100}, field_to_explore({13, 11}), seed}));
        EXPECT_EQ(game.status(), Status::won) << "seed " << seed;
    }
}

TEST(Explorer, LeavesFoodThatWouldTrapIt) {
    // Growing by nine, it cannot get round the pillar and out by the way that it came in.
    const Game start = game_of({.growth = 9}, R"(
        ############
        #......#...#
        #..oo>...#*#
        #......#...#
        ############)");
    Game greedy = start;
    explore(greedy, *make_greedy(), 50);
    EXPECT_EQ(greedy.status(), Status::lost);

    const Game careful = explored(start, 50);
    EXPECT_TRUE(careful.running());
    EXPECT_EQ(careful.snake(first_snake).foods_eaten, 0);

    // But it does not circle for ever: in the end it takes the risk.
    EXPECT_GE(explored(start, 2'000).snake(first_snake).foods_eaten, 1);
}

TEST(Explorer, EndsAGameWhoseFoodItCannotReach) {
    Game game = game_of({}, R"(
        ###########
        #oo>A#a...#
        #....#....#
        #*...#....#
        ###########)");
    play(game, "R");
    EXPECT_EQ(explored(game, 2'000).status(), Status::lost);
}

TEST(Explorer, TakesExtrasWhileTheyAreFresh) {
    Game game({classic_rules.usual(), field_to_explore({24, 16}), 1});
    const auto pilot = make_explorer();
    int eaten = 0;
    while (game.running() && game.steps() < 700) {
        EXPECT_GT(game.extra().value_or(Item{.life = Extras::full_life}).life, 16);
        explore(game, *pilot, 1);
        eaten += int{just_ate(game, ItemKind::extra)};
    }
    EXPECT_GE(eaten, 3);
}

TEST(Explorer, TakesOverAtAnyStep) {
    Game game({{.goal = 30}, field_to_explore({9, 7}), 2});
    while (game.running() && game.steps() < 2'000) explore(game, *make_explorer(), 7);
    EXPECT_EQ(game.status(), Status::won);
}

TEST(Explorer, SharesTheBoard) {
    Game game({{.foods = 3, .step_limit = 150}, field_to_explore({20, 16}, 2), 1, 2});
    const auto first = make_explorer();
    const auto second = make_explorer();
    while (game.running())
        game.step({first->steer(PlayerView(game, first_snake)),
                   second->steer(PlayerView(game, snake_id(1)))});
    EXPECT_EQ(game.steps(), 150);
    for (const Snake& snake : game.snakes()) EXPECT_GE(snake.foods_eaten, 5);
}

TEST(Explorer, FollowsTheRouteThatItShows) {
    Game game({{}, field_to_explore({15, 11}), 3});
    const auto pilot = make_explorer();
    const Direction first = pilot->steer(PlayerView(game, first_snake));
    const std::vector route(pilot->route().begin(), pilot->route().end());
    const auto meal = std::ranges::find(route, game.food().front().cell);
    ASSERT_NE(meal, route.end());

    game.step({first});
    for (auto cell = route.begin(); cell != meal; ++cell) {
        EXPECT_EQ(game.snake(first_snake).head, *cell);
        explore(game, *pilot, 1);
    }
    EXPECT_EQ(game.snake(first_snake).foods_eaten, 1);
}

TEST(Explorer, FindsFoodBeyondItsSearchLimit) {
    const Game game = explored(Game({{.goal = 2}, field_to_explore({400, 400}), 1}), 1'600);
    EXPECT_EQ(game.status(), Status::won);
}

TEST(Greedy, TakesAShortestWay) {
    Game game = game_of({.goal = 1}, R"(
        #########
        #oo>.#..#
        #....#*.#
        #.......#
        #########)");
    explore(game, *make_greedy(), 20);
    EXPECT_EQ(game.status(), Status::won);
    EXPECT_EQ(game.steps(), 6);
}

}  // namespace
}  // namespace serpiente
