#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(CratesTwist, ACrateOnItsMarkBecomesTheApple) {
    expect_twisted_film({.twists = {TwistId::crates}}, {".", ".", "."}, R"(
        ######### ######### ######### #########
        #.......# #.......# #.......# #...c._.#
        #oo>c._.# #.oo>c_.# #..oo>*.# #..ooo>.#
        #.......# #.......# #.......# #.......#
        ######### ######### ######### #########)");
}

TEST(CratesTwist, OneThatCanNoLongerGetThereComesBackElsewhere) {
    expect_twisted_film({.twists = {TwistId::crates}}, {"."}, R"(
        ######### #########
        #..o....# #....._.#
        #..o....# #..o....#
        #..v....# #..o.c..#
        #..c._..# #..v....#
        #.......# #.......#
        ######### #########)");
}

TEST(CratesTwist, AJammedCrateBreaksAndDoesNotKill) {
    expect_twisted_film({.twists = {TwistId::crates}}, {"D"}, R"(
        ######### #########
        #.......# #.......#
        #oo>....# #.ooc...#
        #..c._..# #..v._..#
        ######### #########)");
}

}  // namespace
}  // namespace serpiente
