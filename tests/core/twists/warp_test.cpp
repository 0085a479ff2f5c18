#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(WarpTwist, TheHeadThatEatsOneComesOutOfTheOtherAndTheBodyFollows) {
    const Game game = expect_twisted_film({.twists = {TwistId::warp}}, {".", "D", "R ."}, R"(
        ########## ########## ########## ##########
        #........# #........# #........# #........#
        #oo>*....# #ooo..*..# #.oo..*..# #.....*..#
        #........# #........# #........# #........#
        #.*......# #.>*.....# #.o*.....# #.o*.....#
        #........# #........# #.v......# #.oo>....#
        ########## ########## ########## ##########)");
    EXPECT_EQ(game.snake(first_snake).foods_eaten, 1);
}

}  // namespace
}  // namespace serpiente
