#include <gtest/gtest.h>

#include "core/field.hpp"
#include "pilot/pilot.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(StatuesTwist, TheBodyThatAteStaysBehindAsStone) {
    expect_twisted_film({.growth = 2, .twists = {TwistId::statues}}, {".", ". . .", ". . . ."}, R"(
        ############### ############### ############### ###############
        #.............# #.............# #.............# #.............#
        #.............# #.............# #.............# #.............#
        #oo>*.........# #ooo>.........# #&&oooo>......# #&&&&..oooo>..#
        #.............# #.......*.....# #.......*.....# #.......*.....#
        #.............# #.............# #.............# #.............#
        ############### ############### ############### ###############)");
}

TEST(StatuesTwist, AStatueLastsForFiveApples) {
    Game game({{.twists = {TwistId::statues}}, std::make_shared<Maze>(empty_field({30, 30})), 1});
    const auto pilot = make_autopilot();
    const auto eat_until = [&](int apples) {
        while (game.running() && game.snake(first_snake).foods_eaten < apples)
            game.step({pilot->steer({game, first_snake})});
    };
    eat_until(2);
    const Item first = game.board().items(ItemKind::statue).front();
    EXPECT_EQ(first.life, 4);
    eat_until(5);
    EXPECT_EQ(game.board().item_at(first.cell).life, 1);
    EXPECT_EQ(game.board().content(first.cell), Content::obstacle);
    eat_until(6);
    EXPECT_NE(game.board().content(first.cell), Content::obstacle);
}

}  // namespace
}  // namespace serpiente
