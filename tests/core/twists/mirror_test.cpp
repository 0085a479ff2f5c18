#include <gtest/gtest.h>

#include "core/field.hpp"
#include "pilot/pilot.hpp"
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

TEST(MirrorTwist, TheBoardIsFullWhenOnlyCellsOppositeStonesAreLeft) {
    Game game({{.twists = {TwistId::zen, TwistId::walls, TwistId::mirror}},
               std::make_shared<Maze>(empty_field({8, 6}, 2)),
               1});
    const auto pilot = make_autopilot();
    while (game.running() && game.steps() < 5000) game.step({pilot->steer({game, first_snake})});
    const auto stones = std::ssize(game.board().items(ItemKind::stone));
    EXPECT_GT(stones, 0);
    EXPECT_EQ(game.status(), Status::won);
    EXPECT_EQ(game.snake(first_snake).length + stones, 8 * 6 / 2);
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
