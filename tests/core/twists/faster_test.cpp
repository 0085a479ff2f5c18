#include <gtest/gtest.h>

#include "core/field.hpp"
#include "pilot/pilot.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(FasterTwist, EachAppleAddsThreePerCentToTheSpeedAndTheClockFollows) {
    const Game game = expect_twisted_film({.twists = {TwistId::faster}}, {".", "."}, R"(
        oo>*.. ooo>.. .ooo>.
        ...... ...... ......
        ...... ..*... ..*...
        ...... ...... ......)");
    EXPECT_EQ(game.step_ms(), 126);
    EXPECT_EQ(game.milliseconds(), 130 + 126);
}

TEST(FasterTwist, ItStopsAtTwoAndAHalfTimesTheSpeedOrAtTheHighestLevel) {
    for (const auto& [step_ms, least] : {std::pair{250, 100}, {65, 40}, {20, 20}}) {
        Game game({{.foods = 50, .step_ms = step_ms, .twists = {TwistId::faster}},
                   std::make_shared<Maze>(empty_field({200, 4}))});
        const auto pilot = make_autopilot();
        while (game.running() && game.snake(first_snake).foods_eaten < 60)
            game.step({pilot->steer({game, first_snake})});
        EXPECT_EQ(game.step_ms(), least);
    }
}

}  // namespace
}  // namespace serpiente
