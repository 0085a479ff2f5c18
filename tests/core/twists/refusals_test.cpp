#include "core/twists/common/refusals.hpp"

#include <gtest/gtest.h>

#include "core/error.hpp"
#include "core/field.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

std::string refusal_of(const Rules& rules, const Maze& maze = empty_field({8, 8}, 2),
                       int snakes = 1) {
    try {
        const Game game({rules, std::make_shared<Maze>(maze), 0, snakes});
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

TEST(TwistRefusals, NameThePairThatMakesNoSense) {
    EXPECT_EQ(refusal_of({.twists = {TwistId::walls, TwistId::magnet, TwistId::wings}}),
              "the twists 'magnet' and 'wings' do not go together: both move the apples");
}

TEST(TwistRefusals, NameTheTwistThatTheGameDoesNotSuit) {
    const Rules mirror{.twists = {TwistId::mirror}};
    const std::string start = "the twist 'mirror' cannot be played here: ";
    EXPECT_EQ(refusal_of(mirror), "");
    EXPECT_EQ(refusal_of(mirror, empty_field({8, 8}, 2), 2),
              start + "it needs a snake that plays alone");
    EXPECT_EQ(refusal_of(mirror, Maze({"..>.", "....", "#...", "...."})),
              start + "it needs a maze that is the same upside down");
    EXPECT_EQ(refusal_of(mirror, empty_field({5, 5})),
              start + "the snake would start on its own mirror image");
    EXPECT_EQ(refusal_of({.food_size = 2, .twists = mirror.twists}),
              start + "it needs apples of one cell");
    EXPECT_EQ(refusal_of({.foods = 51, .twists = mirror.twists}),
              start + "twists allow at most 50 apples at once");
}

TEST(Race, GoesOnWhenOnlyOneSnakeIsLeft) {
    Game game = game_of({.goal = 1, .race = true}, R"(
        oo>#..
        ......
        oo>.*.
        ......)");
    play(game, "..");
    EXPECT_TRUE(game.running());
    play(game, "..");
    EXPECT_EQ(game.winner(), snake_id(1));
}

TEST(Race, IsWonByTheFirstSnakeToReachTheGoal) {
    for (const bool race : {false, true}) {
        Game game = game_of({.goal = 1, .race = race}, R"(
            oo>...
            ......
            oo>*..
            ......)");
        play(game, "..");
        EXPECT_EQ(game.running(), !race);
        EXPECT_EQ(game.winner(), race ? std::optional(snake_id(1)) : std::nullopt);
    }
}

}  // namespace
}  // namespace serpiente
