#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(WallsTwist, AStoneComesAfterTheFirstAppleAndNotAfterTheSecond) {
    expect_twisted_film({.twists = {TwistId::walls}}, {".", ". D"}, R"(
        ######### ######### #########
        #oo>*...# #ooo>...# #.oooo.*#
        #.......# #....*..# #....v..#
        #.......# #.......# #.......#
        #.......# #......@# #......@#
        ######### ######### #########)");
}

TEST(WallsTwist, AStoneKills) {
    const Game game = expect_twisted_film({.twists = {TwistId::walls}}, {".", "D . . R .", "."}, R"(
        ######### ######### ######### #########
        #oo>*...# #ooo>...# #.......# #.......#
        #.......# #....*..# #....*..# #....*..#
        #.......# #.......# #...o...# #...x...#
        #.......# #......@# #...oo>@# #...xxx@#
        ######### ######### ######### #########)");
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::obstacle);
}

TEST(WallsTwist, NoStoneComesWhereItWouldCloseAWay) {
    expect_twisted_film({.twists = {TwistId::walls}}, {"."}, R"(
        ############ ############
        #oo>*......# #ooo>......#
        #.########.# #.########.#
        #..........# #*.........#
        ############ ############)");
}

}  // namespace
}  // namespace serpiente
