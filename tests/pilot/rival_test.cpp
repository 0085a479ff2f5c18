#include <gtest/gtest.h>

#include <memory>
#include <vector>

#include "core/field.hpp"
#include "core/maze_review.hpp"
#include "formats/maze_file.hpp"
#include "pilot/food_search.hpp"
#include "pilot/pilot.hpp"
#include "pilot/territory.hpp"
#include "store/assets.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

using enum Strength;

auto rivals_of(const std::vector<Strength>& strengths, std::uint64_t rival_seed) {
    std::vector<std::unique_ptr<Pilot>> rivals;
    rivals.reserve(strengths.size());
    for (const Strength strength : strengths) rivals.push_back(make_rival(strength, rival_seed++));
    return rivals;
}

Game play_round(const Rules& rules, Point floor, const std::vector<Strength>& strengths,
                std::uint64_t seed, std::uint64_t rival_seed = 0) {
    const int snakes = static_cast<int>(strengths.size());
    Game game({rules, std::make_shared<Maze>(empty_field(floor, snakes)), seed, snakes});
    const auto rivals = rivals_of(strengths, rival_seed);
    while (game.running()) game.step(next_commands(rivals, game));
    return game;
}

Direction first_move(Strength strength, const Game& game, std::uint64_t rival_seed = 0) {
    return make_rival(strength, rival_seed)->steer(PlayerView(game, first_snake));
}

TEST(Territory, GoesToWhoeverIsNearer) {
    const Game game = game_of({}, R"(
        #############
        #oo>.....<oo#
        #...*.......#
        #############)");
    const PlayerView view(game, first_snake);
    Lookahead lookahead;
    lookahead.reset(view);
    const PerSnake<Claim> claims = Territory().divide(lookahead, {}, 100);
    EXPECT_EQ(claims[0].cells, 10);
    EXPECT_EQ(claims[1].cells, 10);
    EXPECT_EQ(claims[0].item.steps, 2);
    EXPECT_EQ(claims[1].item.value, 0);
}

TEST(Rival, PlaysTheSameGameForTheSameSeed) {
    const auto checksum = [](std::uint64_t rival_seed) {
        return play_round({.step_limit = 60}, {12, 10}, {easy, hard}, 1, rival_seed).checksum();
    };
    EXPECT_EQ(checksum(1), checksum(1));
    EXPECT_NE(checksum(1), checksum(2));
}

TEST(Rival, OnlyTheEasyOneRisksAHeadOnForFood) {
    const Game game = game_of({}, R"(
        ###########
        #.........#
        #.........#
        #.oo>*<oo.#
        #.........#
        #.........#
        ###########)");
    int risks = 0;
    for (std::uint64_t rival_seed = 0; rival_seed < 40; ++rival_seed) {
        risks += int{first_move(easy, game, rival_seed) == Direction::right};
        EXPECT_NE(first_move(normal, game, rival_seed), Direction::right);
        EXPECT_NE(first_move(hard, game, rival_seed), Direction::right);
    }
    EXPECT_GT(risks, 0);
    EXPECT_LT(risks, 20);
}

TEST(Rival, TheEasyOneIsLateToTurnButDoesNotZigzag) {
    const Game game = game_of({}, R"(
        ##########
        #...*....#
        #........#
        #.oo>....#
        #........#
        ##########)");
    EXPECT_EQ(first_move(normal, game), Direction::up);
    for (std::uint64_t rival_seed = 0; rival_seed < 20; ++rival_seed) {
        EXPECT_EQ(first_move(easy, game, rival_seed), Direction::right);
    }
}

TEST(Rival, TheEasyOneLivesLongEnoughToBeFun) {
    int steps = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Game game = play_round({.step_limit = 200}, {20, 14}, {easy}, seed, seed);
        EXPECT_GE(game.snake(first_snake).foods_eaten, 5);
        steps += game.steps();
    }
    EXPECT_GE(steps, 4 * 150);
}

TEST(Rival, TheHardOneCutsAnOpponentOff) {
    // The lower snake runs along the wall. The upper one leaves the food to seal it in.
    Game fight = game_of({}, R"(
        ############
        #*.........#
        #..........#
        #..........#
        #.....oo>..#
        #....oo>...#
        ############)");
    const auto rival = make_rival(hard, 0);
    const auto victim = make_rival(normal, 0);
    while (fight.running() && fight.steps() < 20) {
        fight.step({rival->steer(PlayerView(fight, first_snake)),
                    victim->steer(PlayerView(fight, snake_id(1)))});
    }
    EXPECT_EQ(fight.winner(), 0);
}

TEST(Rival, TwoCarefulOnesDoNotCircleOneFoodForEver) {
    for (const Strength strength : {normal, hard}) {
        const Game game = play_round({.step_limit = 200}, {11, 9}, {strength, strength}, 1);
        EXPECT_GE(game.snake(first_snake).foods_eaten + game.snake(snake_id(1)).foods_eaten, 5);
    }
}

// bench/pilots holds them to the real target, over many more and longer duels.
TEST(Rival, EachBeatsTheOneBelow) {
    for (const auto& [stronger, weaker] : {std::pair(normal, easy), std::pair(hard, normal)}) {
        int lead = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const int seat = static_cast<int>(seed % 2);
            const auto seats =
                seat == 0 ? std::vector{stronger, weaker} : std::vector{weaker, stronger};
            const Rules rules{.growth = 2, .step_limit = seed < 4 ? 150 : 1'000};
            if (const auto winner = play_round(rules, {12, 10}, seats, seed, seed).winner()) {
                lead += *winner == seat ? 1 : -1;
            }
        }
        EXPECT_GT(lead, 0);
    }
}

TEST(Rival, GoesForPointsWhenTheHighestScoreWins) {
    for (const Strength strength : {easy, normal, hard}) {
        Rules rules = classic_rules.usual();
        rules.step_limit = 300;
        const Game game = play_round(rules, {24, 16}, {strength}, 1);
        EXPECT_GE(game.snake(first_snake).foods_eaten * 30, game.steps());
    }
}

TEST(Rival, PassesOverAnItemThatItCannotReachInTime) {
    const auto value_by = [](int step_limit) {
        const Game game = game_of({.step_limit = step_limit}, R"(
            #########
            #oo>..*.#
            #.......#
            #########)");
        Lookahead lookahead;
        lookahead.reset({game, first_snake});
        return item_value(lookahead, game.food().front().cell, 3);
    };
    EXPECT_EQ(value_by(0), 1);
    EXPECT_EQ(value_by(3), 1);
    EXPECT_EQ(value_by(2), 0);
}

// Once every person is out, a round is played to its end at once, so it must have one.
TEST(Rival, ARoundOfLastAliveComesToAnEnd) {
    for (const Strength strength : {easy, normal, hard}) {
        const auto pilots = rivals_of(std::vector(max_snakes, strength), 0);
        Game game({{}, std::make_shared<Maze>(empty_field({16, 12}, max_snakes)), 1, max_snakes});
        while (game.running() && game.steps() < 5'000) game.step(next_commands(pilots, game));
        EXPECT_FALSE(game.running());
    }
}

TEST(Rival, FindsFoodOnABoardTooLargeToSeeWhole) {
    for (const Strength strength : {easy, normal, hard}) {
        const Game game = play_round({.goal = 1, .step_limit = 300}, {120, 120}, {strength}, 1);
        EXPECT_EQ(game.status(), Status::won);
    }
}

TEST(Arenas, AreSymmetricWithSixStartsAndNoWarning) {
    int arenas = 0;
    for (const auto& [name, bytes] : all_assets()) {
        if (!name.starts_with("mazes/")) continue;
        const MazeFile file = parse_maze(bytes, name);
        if (file.value("arena") != "yes") continue;
        SCOPED_TRACE(name);
        ++arenas;

        const Maze& maze = *file.maze;
        EXPECT_EQ(maze.starts().size(), 6U);
        EXPECT_TRUE(review(file.maze).empty());
        for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
            const auto [x, y] = maze.point(cell);
            for (const Point image :
                 {Point{maze.width() - 1 - x, y}, Point{x, maze.height() - 1 - y}}) {
                EXPECT_EQ(maze.tile(cell).is_floor(), maze.tile(image).is_floor());
                EXPECT_EQ(maze.tile(cell).is_start(), maze.tile(image).is_start());
            }
        }

        // No snake crashes in the first steps if it goes straight on.
        Game game({{}, file.maze, 0, max_snakes});
        for (int step = 0; step < 6; ++step) game.step({});
        for (const Snake& snake : game.snakes()) EXPECT_TRUE(snake.alive());
    }
    EXPECT_EQ(arenas, 4);
}

}  // namespace
}  // namespace serpiente
