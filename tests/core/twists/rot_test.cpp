#include "core/twists/rot.hpp"

#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(RotTwist, AnAppleThatIsLeftRotsIntoAnObstacleForAWhile) {
    Game game = expect_twisted_film({.twists = {TwistId::rot}}, {". . . . . . . . .", "."}, R"(
        oo>...... oo>...... .oo>.....
        ......... ......... .........
        ......... ......... .........
        ......... ......... .........
        ..*...... ..*...... ..%......
        ......... ......... .........
        ......... ......... *........
        ......... ......... .........)");
    const Cell cell = game.board().items(ItemKind::rotten).front().cell;
    while (game.steps() < 10 + 149) game.step({});
    EXPECT_EQ(game.board().content(cell), Content::obstacle);
    game.step({});
    EXPECT_NE(game.board().content(cell), Content::obstacle);
}

TEST(RotTwist, ItDoesNotRotNearAHead) {
    const Game game = expect_twisted_film({.twists = {TwistId::rot}},
                                          {". . . . . . . . . . . . . . . . . . . ."}, R"(
        oo>. oo>.
        ..*. ..*.
        .... ....
        .... ....)");
    EXPECT_TRUE(rot::is_going_off(game.food().front()));
}

}  // namespace
}  // namespace serpiente
