#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(MinesTwist, ASnakeThatGoesStraightPastIsJustInTime) {
    expect_twisted_film({.twists = {TwistId::mines}}, {".", "D . . R", ".", ".", "."}, R"(
        ########## ########## ########## ########## ########## ##########
        #oo>*....# #ooo>..*.# #......*.# #......*.# #......*.# #......*.#
        #........# #........# #...o....# #........# #........# #........#
        #........# #........# #...o....# #...o....# #........# #........#
        #........# #........# #...o>...# #...oo>..# #...ooo>.# #....ooo>#
        #........# #.....m..# #.....3..# #.....2..# #.....1..# #........#
        ########## ########## ########## ########## ########## ##########)");
}

TEST(MinesTwist, TheBlastKillsOneThatLingers) {
    const Game game =
        expect_twisted_film({.twists = {TwistId::mines}}, {". D . . R", ". .", "D"}, R"(
        ########## ########## ########## ##########
        #oo>*....# #......*.# #......*.# #......*.#
        #........# #...o....# #........# #........#
        #........# #...o....# #........# #........#
        #........# #...o>...# #...ooo>.# #...xxxx.#
        #........# #.....3..# #.....1..# #........#
        ########## ########## ########## ##########)");
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::blast);
}

}  // namespace
}  // namespace serpiente
