#include <gtest/gtest.h>

#include "core/field.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {
namespace {

Game play_twist(const Setup& setup, const std::vector<std::unique_ptr<Pilot>>& pilots) {
    Game game(setup);
    while (game.running() && game.steps() < 3000) game.step(next_commands(pilots, game));
    return game;
}

TEST(Autopilot, EatsTwentyFiveApplesWithAnyOneTwistInNineGamesOfTen) {
    const auto field = std::make_shared<Maze>(empty_field({16, 16}, 2));
    for (const TwistId twist : all_twists) {
        int won = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            std::vector<std::unique_ptr<Pilot>> pilots;
            pilots.push_back(make_autopilot());
            won +=
                int{play_twist({{.goal = 25, .twists = {twist}}, field, seed}, pilots).status() ==
                    Status::won};
        }
        EXPECT_GE(won, 9) << name_of(twist);
    }
}

TEST(Rival, OfEachStrengthEatsWithAnyOneTwist) {
    const auto field = std::make_shared<Maze>(empty_field({14, 14}, 2));
    for (const TwistId twist : all_twists) {
        for (const Strength strength : {Strength::easy, Strength::normal, Strength::hard}) {
            std::vector<std::unique_ptr<Pilot>> pilots;
            pilots.push_back(make_rival(strength, 1));
            EXPECT_EQ(play_twist({{.goal = 4, .twists = {twist}}, field, 1}, pilots).status(),
                      Status::won)
                << name_of(twist) << " at strength " << static_cast<int>(strength);
        }
    }
}

}  // namespace
}  // namespace serpiente
