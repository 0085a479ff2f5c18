#include "core/game.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

constexpr Rules pure = pure_rules.usual();
constexpr Rules one_apple{.food_size = 2, .growth = 4, .points = 10};

TEST(RuleSets, HaveTheirPublishedValues) {
    // Food size, foods, growth, points, extras, free tail, speed, milliseconds.
    EXPECT_EQ(classic_rules.usual(), (Rules{1, 1, 1, 4, true, true, 4, 130}));
    EXPECT_EQ(classic_rules.at_speed(9), (Rules{1, 1, 1, 9, true, true, 9, 40}));
    EXPECT_EQ(xsnake_rules.usual(), (Rules{2, 5, 4, 10, false, false, 5, 100}));
    EXPECT_EQ(pure_rules.usual(), (Rules{1, 1, 1, 1, false, true, 4, 130}));
    EXPECT_EQ(pure_rules.at_speed(1), (Rules{1, 1, 1, 1, false, true, 1, 250}));
}

TEST(Steering, NoneAndReverseKeepTheDirection) {
    expect_film(pure, {".", "L", "U"}, R"(
        ......   ......   ......   ....^.
        oo>...   .oo>..   ..oo>.   ...oo.
        ......   ......   ......   ......
        *.....   *.....   *.....   *.....)");
}

TEST(Steering, EveryEdgeWraps) {
    expect_film(pure, {"R", "U", "L", "D"}, R"(
        ..oo>   >..oo   o...o   o....   ....v
        .....   .....   .....   .....   .....
        ..*..   ..*..   ..*..   ..*..   ..*..
        .....   .....   ^....   o...<   o...o)");
}

TEST(Crashing, AWallKillsAndTheSnakeStaysAsItWas) {
    Game game = expect_film(pure, {"R"}, R"(
        #####   #####
        #oo>#   #xxx#
        #*..#   #*..#
        #####   #####)");
    EXPECT_EQ(game.status(), Status::lost);
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::wall);
    EXPECT_EQ(game.winner(), std::nullopt);

    play(game, "D");
    EXPECT_EQ(game.steps(), 1);
}

TEST(Crashing, ItsOwnBodyKills) {
    const Game game = expect_film({.growth = 2}, {"R D L", "U"}, R"(
        oo>*.   .ooo.   .xxx.
        .....   ..<o.   ..xx.
        #####   #####   #####
        #####   #####   #####)");
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::self);
}

TEST(Tails, AHeadMayFollowItsOwnTail) {
    expect_film(pure, {"R", "R R"}, R"(
        ....   ....   ....
        oo>*   ooo>   o>oo
        ....   ....   ....
        ....   ....   ....)");
}

TEST(Tails, UnderXsnakeRulesTheTailKills) {
    const Game game = expect_film({.tail_is_free = false}, {"R", "R"}, R"(
        ....   ....   ....
        oo>*   ooo>   xxxx
        ....   ....   ....
        ....   ....   ....)");
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::self);
}

TEST(Tails, WithGrowthPendingTheTailKills) {
    const Game game = expect_film({.growth = 2}, {"R", "R"}, R"(
        ....   ....   ....
        oo>*   ooo>   xxxx
        ....   ....   ....
        ....   ....   ....)");
    EXPECT_EQ(game.snake(first_snake).growth, 1);
}

TEST(Tails, AnotherSnakesTailKills) {
    const Game game = expect_film(pure, {".."}, R"(
        ..oo>.   ...oo>
        ..^...   ..x...
        ..o...   ..x...
        ..o..*   ..x..*)");
    EXPECT_EQ(game.snake(snake_id(1)).move.crash, Crash::other_snake);
    EXPECT_EQ(game.status(), Status::over);
    EXPECT_EQ(game.winner(), 0);
}

TEST(Tails, ItsOwnTailKillsIfAnotherSnakeAimsThere) {
    expect_film(pure, {"..", ".."}, R"(
        oo>*   ooo>   xxxx
        ....   ^...   x...
        ^...   o...   x...
        o...   o...   x...
        o...   ....   ....)");
}

TEST(HeadOn, TwoSnakesThatAimAtOneCellDieAndDoNotEat) {
    const Game game = expect_film(pure, {".."}, R"(
        .......   .......
        oo>*<oo   xxx*xxx
        .......   .......
        .......   .......)");
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::head_on);
    EXPECT_EQ(game.snake(snake_id(1)).move.crash, Crash::head_on);
    EXPECT_EQ(game.snake(first_snake).score, 0);
    EXPECT_EQ(game.status(), Status::over);
    EXPECT_EQ(game.winner(), std::nullopt);
}

TEST(HeadOn, SnakesCannotSwapPlaces) {
    expect_film(pure, {".."}, R"(
        ......   ......
        oo><oo   xxxxxx
        ......   ......
        *.....   *.....)");
}

TEST(SeveralSnakes, TheDeadAreNoObstacleFromTheNextStep) {
    const Game game = expect_film(pure, {"...", "DU."}, R"(
        .oo>#.   .xxx#.   .xx^#.
        oo>...   .oo>..   ..oo..
        oo>...   .oo>..   ..oo>.
        *.....   *.....   *.....)");
    EXPECT_TRUE(game.running());
}

TEST(SeveralSnakes, ASnakeStillKillsOnTheStepThatItDies) {
    const Game game = expect_film(pure, {".U."}, R"(
        .oo>#.   .xxx#.
        oo>...   xxx...
        oo>...   .oo>..
        *.....   *.....)");
    EXPECT_EQ(game.winner(), 2);
}

TEST(Eating, ASnakeGrowsOnTheStepThatItEats) {
    const Game game = expect_film(classic_rules.at_speed(7), {"R"}, R"(
        oo>*..   ooo>..
        ......   ......
        ......   ......
        ......   ......)");
    EXPECT_EQ(game.snake(first_snake).score, 7);
    EXPECT_EQ(game.snake(first_snake).growth, 0);
    EXPECT_EQ(game.food().size(), 1U);
}

TEST(Eating, GrowthIsSpentOneCellAStep) {
    const Game game = expect_film({.growth = 3}, {"R", "R R", "R"}, R"(
        oo>*....   ooo>....   ooooo>..   .ooooo>.
        ........   ........   ........   ........
        ........   ........   ........   ........
        ........   ........   ........   ........)");
    EXPECT_EQ(game.snake(first_snake).length, 6);
}

TEST(Apples, AnyCornerEatsTheWhole) {
    for (const auto* moves : {"R", "D R", "U R R D", "D D R R U"}) {
        Game game = game_of(one_apple, R"(
            .......
            oo>**..
            ...**..
            .......)");
        play(game, moves);
        EXPECT_EQ(game.snake(first_snake).score, 10) << moves;
        EXPECT_EQ(game.snake(first_snake).growth, 3) << moves;
        EXPECT_NE(game.food().front().cell, game.maze().cell({3, 1})) << moves;
    }
}

TEST(Apples, TwoSnakesThatBiteDifferentCornersBothGetIt) {
    const Game game = expect_film(one_apple, {".."}, R"(
        ........   ........
        oo>**...   ooo>....
        ...**<oo   ....<ooo
        ........   ........)");
    EXPECT_EQ(game.snake(first_snake).score, 10);
    EXPECT_EQ(game.snake(snake_id(1)).score, 10);
    EXPECT_EQ(game.food().size(), 1U);
}

TEST(Apples, NoneSpansAnEdgeSoThisGameIsRefused) {
    const auto maze = maze_of(R"(
        .###.
        .###.
        .oo>.
        #####)");
    EXPECT_EQ(error_from([&] { Game({one_apple, maze}); }),
              "there is no room for the first food, which needs 2x2 free floor that a snake can "
              "reach and that is not a dead end");
}

TEST(Apples, AMissingOneComesAsSoonAsThereIsRoom) {
    Game game = game_of({.food_size = 2, .foods = 2}, R"(
        ########
        #oo>.**#
        #....**#
        ########)");
    play(game, "R");
    EXPECT_EQ(game.food().size(), 1U);
    play(game, "D");
    ASSERT_EQ(game.food().size(), 2U);
    EXPECT_EQ(game.food().back().cell, game.maze().cell({1, 1}));
}

TEST(Portals, TwoWayLeadsToTheSamePlaceInTheTwinAndOnPastIt) {
    expect_film(pure, {"R", "U", "L"}, R"(
        ...AA....   ...AA....   ...AA....   ..<AA....
        oo>AA....   .ooAA....   ..oAA....   ...AA....
        ......AA.   ......AA.   ......AA^   ......AAo
        *.....AA.   *.....AA>   *.....AAo   *.....AAo)");
}

TEST(Portals, OneWayLandsOnTheExitWhichIsPlainFloor) {
    expect_film(pure, {"R", "R R R", "R R"}, R"(
        oo>B.   .ooB.   ...B.   ...B.
        .....   .....   .....   .....
        .b...   .>...   .boo>   o>..o
        ....*   ....*   ....*   ....*)");
}

TEST(Portals, LandingOnAWallOrAPortalIsACrash) {
    expect_film(pure, {"R"}, R"(
        oo>A.   xxxA.
        .....   .....
        .A#..   .A#..
        ....*   ....*)");
    expect_film(pure, {"R"}, R"(
        oo>A.   xxxA.
        .....   .....
        .AB..   .AB..
        b...*   b...*)");
}

TEST(Winning, ALoneSnakeWinsByCoveringEveryFoodCell) {
    const Game game = expect_film({.foods = 3}, {"D L", "L"}, R"(
        ######   ######   ######
        #oo>.#   #ooo.#   #ooo.#
        #***##   #*<o##   #<oo##
        ######   ######   ######)");
    EXPECT_EQ(game.status(), Status::won);
    EXPECT_EQ(game.winner(), std::nullopt);
}

TEST(Winning, OnAFullBoardTheHighestScoreWins) {
    const Game game = expect_film(pure, {".."}, R"(
        #Aoo>A#   #A>ooA#
        #######   #######
        Boo>*B#   Booo>B#
        #######   #######)");
    EXPECT_EQ(game.status(), Status::over);
    EXPECT_EQ(game.winner(), 1);
}

TEST(Winning, AGoalWinsOnThatManyFoods) {
    Game game = game_of({.foods = 2, .goal = 2}, R"(
        oo>**.
        ......
        ......
        ......)");
    play(game, "R");
    EXPECT_EQ(game.status(), Status::running);
    play(game, "R");
    EXPECT_EQ(game.status(), Status::won);
}

constexpr std::string_view race = R"(
    oo>...
    ......
    oo>*..
    ......)";

TEST(Winning, AGoalMeansNothingToSeveralSnakes) {
    Game game = game_of({.goal = 1}, race);
    play(game, "..");
    EXPECT_EQ(game.status(), Status::running);
}

TEST(Winning, AtTheStepLimitTheHighestScoreWins) {
    Game game = game_of({.step_limit = 2}, race);
    play(game, "..");
    EXPECT_EQ(game.status(), Status::running);
    play(game, "..");
    EXPECT_EQ(game.status(), Status::over);
    EXPECT_EQ(game.winner(), 1);
}

TEST(Winning, ATieAtTheStepLimitIsADraw) {
    Game game = game_of({.step_limit = 1}, race);
    play(game, ".D");
    EXPECT_EQ(game.status(), Status::over);
    EXPECT_EQ(game.winner(), std::nullopt);
}

TEST(Winning, TheStepLimitEndsOnlyAGameThatWouldHaveGoneOn) {
    const auto ends_at_limit = [](Rules rules, std::string_view moves) {
        rules.step_limit = 1;
        Game game = game_of(rules, R"(
            ######
            oo>...
            oo>*..
            ......)");
        EXPECT_FALSE(game.ended_at_step_limit());
        play(game, moves);
        EXPECT_EQ(game.status(), Status::over);
        return game.ended_at_step_limit();
    };
    EXPECT_TRUE(ends_at_limit({}, ".."));
    EXPECT_FALSE(ends_at_limit({}, "U."));                        // One snake is left.
    EXPECT_TRUE(ends_at_limit({.goal = 2, .race = true}, "U."));  // It would race on alone.
    EXPECT_FALSE(ends_at_limit({.goal = 1, .race = true}, ".."));
}

TEST(Winning, TheLastAliveBeatsAHigherScore) {
    Game game = game_of(pure, R"(
        oo>...
        ......
        oo>*#.
        ......)");
    play(game, ".. ..");
    EXPECT_EQ(game.snake(snake_id(1)).score, 1);
    EXPECT_EQ(game.winner(), 0);
}

TEST(Game, NeedsAStartForEachSnake) {
    EXPECT_EQ(error_from([] { Game({.maze = maze_of(race), .snakes = 3}); }),
              "a game of 3 snakes needs a start for each, and this maze has 2");
}

TEST(Game, ACopyIsASnapshot) {
    Game game = game_of(pure, race);
    Game copy = game;
    play(game, ".. D.");
    EXPECT_NE(copy.checksum(), game.checksum());
    play(copy, ".. D.");
    EXPECT_EQ(copy.checksum(), game.checksum());
}

}  // namespace
}  // namespace serpiente
