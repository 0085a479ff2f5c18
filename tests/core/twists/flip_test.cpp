#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(FlipTwist, AnAppleSwapsHeadAndTailAndTheSnakeStandsForTwoSteps) {
    expect_twisted_film({.twists = {TwistId::flip}}, {".", "U U", "D"}, R"(
        ######## ######## ######## ########
        #.oo>*.# #.<ooo.# #.<ooo.# #.ooo..#
        #......# #......# #......# #.v....#
        #......# #...*..# #...*..# #...*..#
        ######## ######## ######## ########)");
}

TEST(FlipTwist, ATailWithNowhereToGoStaysATail) {
    expect_twisted_film({.twists = {TwistId::flip}}, {"."}, R"(
        ######## ########
        #oo>*..# #ooo>..#
        ####...# ####.*.#
        ######## ########)");
}

}  // namespace
}  // namespace serpiente
