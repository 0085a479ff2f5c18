#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(PoisonTwist, AToadstoolTakesTheSteeringForEightStepsButNotIntoAWall) {
    Game game =
        expect_twisted_film({.twists = {TwistId::poison}}, {". . . .", "U U U U", "U U U U"}, R"(
        ######### ######### ######### #########
        #oo>...t# #....oo># #.......# #....<o.#
        #.......# #.......# #.....o.# #.....o.#
        #.......# #.......# #....<o.# #.......#
        #*......# #*......# #*......# #*......#
        ######### ######### ######### #########)");
    EXPECT_EQ(game.snake(first_snake).length, start_length);
    play(game, "U U");  // It stands, for its player to find it.
    EXPECT_TRUE(game.running());
    play(game, "U");
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::wall);
}

TEST(PoisonTwist, AReelingSnakeSurvivesInAnyMazeWithRoom) {
    const auto maze = maze_of(R"(
        ###########
        #oo>......#
        #.##......#
        #...#..#..#
        ##.....#..#
        ###########)");
    int steps_reeled = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Game game({{.twists = {TwistId::poison}}, maze, seed});
        while (game.running()) {
            const bool reeling = game.snake(first_snake).condition.reeling > 0;
            game.step({});
            steps_reeled += int{reeling};
            ASSERT_TRUE(game.running() || !reeling) << "seed " << seed;
        }
    }
    EXPECT_GT(steps_reeled, 50);
}

}  // namespace
}  // namespace serpiente
