#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(ZenTwist, ABlockedSnakeWaits) {
    expect_twisted_film({.twists = {TwistId::zen}}, {". . .", "D"}, R"(
        ###### ###### ######
        #oo>.# #.oo># #..oo#
        #....# #....# #...v#
        #*...# #*...# #*...#
        ###### ###### ######)");
}

TEST(ZenTwist, OneWithNoWayOutShedsItsTailUntilThereIsOne) {
    expect_twisted_film({.growth = 7, .twists = {TwistId::zen}}, {". . D D L L U R", ".", ".", "U"},
                        R"(
        ######## ######## ######## ######## ########
        #oo>*..# #.oooo*# #..ooo*# #...oo*# #...^o*#
        #......# #..o>o.# #..o>o.# #..o>o.# #..ooo.#
        #......# #..ooo.# #..ooo.# #..ooo.# #..ooo.#
        #......# #......# #......# #......# #......#
        ######## ######## ######## ######## ########)");
}

TEST(ZenTwist, ItGetsOutOfADeadEndThatIsLongerThanItself) {
    expect_twisted_film({.twists = {TwistId::zen}}, {". . . . . . . .", ". . . ."}, R"(
        ############ ############ ############
        #oo>.......# #.......<oo# #.....<oo..#
        #...######## #...######## #...########
        #*..######## #*..######## #*..########
        ############ ############ ############)");
}

TEST(ZenTwist, AShortSnakeInADeadEndTurnsRound) {
    expect_twisted_film({.twists = {TwistId::zen}}, {". .", ".", ". . ."}, R"(
        ####### ####### ####### #######
        #oo>..# #..oo># #..<oo# #.<oo.#
        #...### #...### #...### #...###
        #*..### #*..### #*..### #*..###
        ####### ####### ####### #######)");
}

}  // namespace
}  // namespace serpiente
