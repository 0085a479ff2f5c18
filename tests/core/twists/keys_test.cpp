#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(KeysTwist, TheKeyOpensTheLock) {
    const Game game = expect_twisted_film({.twists = {TwistId::keys}}, {".", ". . ."}, R"(
        ######### ######### #########
        #oo>k..=# #.oo>..*# #...ooo>#
        #.......# #.......# #.....k.#
        #.......# #.......# #=......#
        ######### ######### #########)");
    EXPECT_EQ(game.snake(first_snake).score, 1);
}

TEST(KeysTwist, ALockIsSolid) {
    const Game game = expect_twisted_film({.twists = {TwistId::keys}}, {". . .", "."}, R"(
        ######### ######### #########
        #oo>...=# #...oo>=# #...xxx=#
        #.......# #.......# #.......#
        #..k....# #..k....# #..k....#
        ######### ######### #########)");
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::obstacle);
}

}  // namespace
}  // namespace serpiente
