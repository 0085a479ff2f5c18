#include <gtest/gtest.h>

#include "app/text/phrases.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

std::string reason_after_last_step(std::string_view picture, std::string_view moves) {
    Game game = game_of({.step_limit = 1}, picture);
    play(game, moves);
    return result_reason(game);
}

TEST(ResultReason, ACrashOnTheLastStepIsNotBlamedOnTheClock) {
    constexpr std::string_view alone = R"(
        ######
        oo>...
        ......
        ....*.)";
    EXPECT_EQ(reason_after_last_step(alone, "."), "Time is up.");
    EXPECT_EQ(reason_after_last_step(alone, "U"), "You ran into a wall.");

    constexpr std::string_view two = R"(
        ######
        oo>...
        oo>...
        ....*.)";
    EXPECT_EQ(reason_after_last_step(two, ".."), "Time is up.");
    EXPECT_EQ(reason_after_last_step(two, "U."), "The last snake alive.");
}

}  // namespace
}  // namespace serpiente
