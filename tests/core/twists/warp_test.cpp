#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(WarpTwist, TheHeadThatEatsOneComesOutOfTheOtherAndStandsForTwoSteps) {
    const Game game = expect_twisted_film({.twists = {TwistId::warp}}, {".", "U U", "D", "R ."}, R"(
        ########## ########## ########## ########## ##########
        #........# #........# #........# #........# #........#
        #oo>*....# #ooo..*..# #ooo..*..# #.oo..*..# #.....*..#
        #........# #........# #........# #........# #........#
        #.*......# #.>*.....# #.>*.....# #.o*.....# #.o*.....#
        #........# #........# #........# #.v......# #.oo>....#
        ########## ########## ########## ########## ##########)");
    EXPECT_EQ(game.snake(first_snake).foods_eaten, 1);
}

}  // namespace
}  // namespace serpiente
