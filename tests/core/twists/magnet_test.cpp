#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(MagnetTwist, AnAppleCreepsTowardsTheHead) {
    expect_twisted_film({.twists = {TwistId::magnet}}, {". .", ". .", ". ."}, R"(
        ############ ############ ############ ############
        #oo>.......# #..oo>.....# #....oo>...# #......oo>.#
        #..........# #..........# #........*.# #........*.#
        #.........*# #........*.# #..........# #..........#
        ############ ############ ############ ############)");
}

}  // namespace
}  // namespace serpiente
