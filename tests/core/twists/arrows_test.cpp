#include <gtest/gtest.h>

#include "core/field.hpp"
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

TEST(ArrowsTwist, OneThatPointsWhereARivalCouldGoLeavesTheSteeringToThePlayer) {
    Game game = twisted_game_of({.twists = {TwistId::arrows}}, R"(
        ............
        oo>.........
        .........<oo
        ............
        *...........)");
    play(game, "D. L. L. U. R. ..");
    EXPECT_EQ(twisted_picture(game), R"(............
oo>.........
u.l<oo......
............
*...........
)");
    EXPECT_FALSE(game.predict_move(game.snake(first_snake), Direction::none).forced);
}

TEST(ArrowsTwist, TheOldestFadeWhenThereAreMany) {
    Game game(
        {{.twists = {TwistId::arrows}}, std::make_shared<Maze>(empty_field({12, 12}, 1, true))});
    for (int i = 0; i < 10; ++i) play(game, "D R");
    EXPECT_EQ(game.board().items(ItemKind::arrow).size(), 2 + 144U / 12);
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
