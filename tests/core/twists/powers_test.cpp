#include "core/twists/powers.hpp"

#include <gtest/gtest.h>

#include "formats/text.hpp"
#include "pilot/pilot.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

/// A game whose first snake is about to take a power, by going straight on round this picture.
Game before_taking(powers::Power power, std::string_view picture) {
    const auto maze = maze_of(picture);
    for (std::uint64_t seed = 0;; ++seed) {
        Game game({{.growth = 5, .twists = {TwistId::powers}},
                   maze,
                   seed,
                   static_cast<int>(maze->starts().size())});
        while (game.running() && game.steps() < 40) {
            const Move move = game.predict_move(game.snake(first_snake), Direction::none);
            const Item& item = game.board().item_at(move.target);
            if (move.met == Content::item && item.kind == ItemKind::power &&
                item.look == static_cast<int>(power) && game.snake(first_snake).length == 8)
                return game;
            game.step({});
        }
    }
}

constexpr std::string_view lane = R"(
    oo>...........
    ..............
    ..............
    ..............)";

/// The picture's row of that number.
std::string row_of(const Game& game, int y) {
    return std::string(split(twisted_picture(game), '\n').at(y));
}

TEST(PowersTwist, OneHalvesTheSnake) {
    Game game = before_taking(powers::Power::halve, lane);
    EXPECT_EQ(row_of(game, 0), ".....ooooooo>+");
    game.step({});
    EXPECT_EQ(row_of(game, 0), "..........ooo>");
}

TEST(PowersTwist, OneSlowsTimeForThirtySteps) {
    Game game = before_taking(powers::Power::slow, lane);
    game.step({});
    const std::int64_t start = game.milliseconds();
    for (int i = 0; i < 31; ++i) game.step({});
    EXPECT_EQ(game.milliseconds() - start, 30 * 195 + 130);
}

TEST(PowersTwist, OneDoublesPointsForSixtySteps) {
    Game game = before_taking(powers::Power::double_points, lane);
    game.step({});
    EXPECT_EQ(game.snake(first_snake).condition.doubled, 60);
    const std::int64_t score = game.snake(first_snake).score;
    const auto pilot = make_autopilot();
    while (!just_ate(game, ItemKind::food)) game.step({pilot->steer({game, first_snake})});
    EXPECT_EQ(game.snake(first_snake).score, score + 2);
}

TEST(PowersTwist, OneTurnsTheRivalsRound) {
    Game game = before_taking(powers::Power::reverse, R"(
        oo>...........
        ..............
        oo>...........
        ..............)");
    EXPECT_EQ(row_of(game, 2), ".....ooooooo>.");
    play(game, ".. .. ..");
    EXPECT_EQ(row_of(game, 2), "......<ooooooo");
    EXPECT_EQ(game.snake(first_snake).heading, Direction::right);
}

}  // namespace
}  // namespace serpiente
