#include <gtest/gtest.h>

#include <memory>
#include <vector>

#include "core/field.hpp"
#include "core/game.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {
namespace {

/// The checksum of each state, as greedy pilots play up to so many steps.
std::vector<std::uint32_t> checksums_of_play(Game& game, int steps) {
    std::vector<std::unique_ptr<Pilot>> pilots(game.steered_snakes().size());
    for (auto& pilot : pilots) pilot = make_greedy();
    std::vector checksums{game.checksum()};
    while (game.running() && game.steps() < steps) {
        game.step(next_commands(pilots, game));
        checksums.push_back(game.checksum());
    }
    return checksums;
}

/// One game is restarted again and again, both after it has ended and while it runs.
void expect_restarts_to_be_new_games(const Rules& rules, int snakes) {
    const auto maze = std::make_shared<Maze>(empty_field({12, 10}, 2));
    Game reused({.rules = rules, .maze = maze, .snakes = snakes});
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Game fresh({.rules = rules, .maze = maze, .seed = seed, .snakes = snakes});
        reused.restart(seed);
        EXPECT_EQ(reused.board().uncovered_cells(), fresh.board().uncovered_cells());
        const int steps = seed % 2 == 0 ? 30 : 250;
        EXPECT_EQ(checksums_of_play(reused, steps), checksums_of_play(fresh, steps));
    }
}

TEST(Restart, GivesANewGameUnderEveryRuleSet) {
    for (const RuleSet* set : rule_sets) {
        SCOPED_TRACE(set->name);
        for (const int snakes : {1, 2}) expect_restarts_to_be_new_games(set->usual(), snakes);
    }
}

TEST(Restart, GivesANewGameWithEveryTwist) {
    for (const TwistId twist : all_twists) {
        SCOPED_TRACE(name_of(twist));
        expect_restarts_to_be_new_games({.twists = {twist}}, 1);
    }
}

TEST(Restart, GivesANewGameOnABoardThatWasFullOfFood) {
    expect_restarts_to_be_new_games({.food_size = 2, .foods = max_foods}, 1);
}

TEST(Reseed, KeepsThePositionAndMovesLaterFood) {
    Game game({.rules = pure_rules.usual(), .maze = std::make_shared<Maze>(empty_field({16, 16}))});
    Game other = game;
    other.reseed(1);
    EXPECT_EQ(other.food().front(), game.food().front());

    for (Game* one : {&game, &other}) {
        const auto pilot = make_greedy();
        while (one->running() && one->snake(first_snake).score == 0)
            one->step({pilot->steer({*one, first_snake})});
    }
    EXPECT_EQ(other.snake(first_snake).head, game.snake(first_snake).head);
    EXPECT_NE(other.food().front(), game.food().front());
}

}  // namespace
}  // namespace serpiente
