#include <gtest/gtest.h>

#include "core/field.hpp"
#include "pilot/player_view.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(DarkTwist, TheCircleShrinksToThreeCellsAndAnAppleWidensIt) {
    Game game = twisted_game_of({.twists = {TwistId::dark}}, R"(
        ...........
        ...........
        ...........
        ...........
        ...oo>.....
        ........*..
        ...........
        ...........
        ...........)");
    const auto lit = [&] {
        std::string picture;
        for (Cell cell = 0; cell < game.maze().cell_count(); ++cell) {
            if (game.maze().point(cell).x == 0) picture += "\n        ";
            picture += dark::is_lit(game.snakes(), game.maze(), cell) ? '.' : '#';
        }
        return picture;
    };
    EXPECT_EQ(lit(), R"(
        ##.......##
        #.........#
        #.........#
        #.........#
        ...........
        #.........#
        #.........#
        #.........#
        ##.......##)");
    while (game.steps() < 44) game.step({});
    EXPECT_EQ(lit(), R"(
        ###########
        #####.#####
        ###.....###
        ###.....###
        ##.......##
        ###.....###
        ###.....###
        #####.#####
        ###########)");
    play(game, ". . . D");
    EXPECT_EQ(game.snake(first_snake).condition.light, 3 * dark::light_per_cell + 11);
}

TEST(DarkTwist, APilotKnowsANewAppleByItsGlowAndLosesOneThatMovesUnseen) {
    const auto maze = std::make_shared<Maze>(empty_field({90, 90}, 1, /*wraps=*/true));
    for (const bool flies : {false, true}) {
        Game game({{.twists = TwistSet{TwistId::dark}.with(TwistId::wings, flies)}, maze, 1});
        const PlayerView view(game, first_snake);
        while (game.steps() < 2 * dark::glow_steps) {
            ASSERT_FALSE(dark::is_lit(game.snakes(), *maze, game.food().front().cell));
            EXPECT_EQ(view.item_at(game.food().front().cell) != nullptr,
                      !flies || game.steps() <= dark::glow_steps + 1)
                << game.steps();
            game.step({});
        }
        EXPECT_EQ(view.items(ItemKind::food).empty(), flies);
    }
}

}  // namespace
}  // namespace serpiente
