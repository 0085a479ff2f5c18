#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(ArrowsTwist, AnArrowTurnsTheNextHeadWhateverItsCommandAndIsUsedUp) {
    expect_twisted_film({.twists = {TwistId::arrows}}, {"D L L U", "R .", "U"}, R"(
        ####### ####### ####### #######
        #oo>..# #^.d..# #oo>..# #roo..#
        #.....# #ool..# #u.l..# #u.v..#
        #.....# #.....# #.....# #.....#
        #....*# #....*# #....*# #....*#
        ####### ####### ####### #######)");
}

TEST(ArrowsTwist, OneThatPointsBackIsUsedUpWithoutATurn) {
    expect_twisted_film({.twists = {TwistId::arrows}}, {"D . R U", "L", "U"}, R"(
        ####### ####### ####### #######
        #.....# #.....# #.....# #.....#
        #oo>..# #..d..# #..d..# #..^..#
        #.....# #...^.# #..<o.# #..oo.#
        #.....# #..oo.# #..ro.# #..ru.#
        #....*# #....*# #....*# #....*#
        ####### ####### ####### #######)");
}

}  // namespace
}  // namespace serpiente
