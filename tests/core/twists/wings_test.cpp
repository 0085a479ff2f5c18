#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(WingsTwist, AnAppleFliesDiagonallyOnEverySecondStepAndBounces) {
    expect_twisted_film({.twists = {TwistId::wings}}, {". .", ". .", ". ."}, R"(
        ############ ############ ############ ############
        #oo>.......# #..oo>.....# #....oo>...# #......oo>.#
        #..........# #..........# #..........# #*.........#
        #...*......# #..........# #.*........# #..........#
        #..........# #..*.......# #..........# #..........#
        ############ ############ ############ ############)");
}

}  // namespace
}  // namespace serpiente
