#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(MirrorTwist, EitherHeadEatsAndBothGrow) {
    const Game game = expect_twisted_film({.twists = {TwistId::mirror}}, {"D", "R", "."}, R"(
        ######### ######### ######### #########
        #oo>....# #ooo....# #.oo....# #.oo*...#
        #.......# #..v....# #..o>...# #..oo>..#
        #....*..# #..*.^..# #..*<o..# #..<oo..#
        #....<oo# #....ooo# #....oo.# #....oo.#
        ######### ######### ######### #########)");
    EXPECT_EQ(game.snake(first_snake).score, 2);
    EXPECT_TRUE(game.is_solo());
}

TEST(MirrorTwist, TheyMustNotTouch) {
    const Game game = expect_twisted_film({.twists = {TwistId::mirror}}, {"D", "R", "D"}, R"(
        ######### ######### ######### #########
        #oo>....# #.oo....# #..o....# #..x....#
        #.......# #..v....# #..o>...# #..xx...#
        #*......# #*...^..# #*..<o..# #*..xx..#
        #....<oo# #....oo.# #....o..# #....x..#
        ######### ######### ######### #########)");
    EXPECT_EQ(game.status(), Status::lost);
}

TEST(MirrorTwist, TheHeadsMeetInTheMiddleCellSoNoAppleFallsThere) {
    const Game game = expect_twisted_film({.twists = {TwistId::mirror}}, {". D"}, R"(
        ######### #########
        #oo>....# #.xxx...#
        #*......# #*......#
        #....<oo# #...xxx.#
        ######### #########)");
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::head_on);
    EXPECT_FALSE(game.board().is_food_cell(game.maze().cell({4, 2})));
}

}  // namespace
}  // namespace serpiente
