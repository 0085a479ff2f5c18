#include <gtest/gtest.h>

#include "core/field.hpp"
#include "pilot/pilot.hpp"
#include "support/position.hpp"

namespace serpiente {
namespace {

/// Places count the wall, so the floor is from 1 to 11 each way.
Direction rivals_choice(Strength strength, const RuleSet& set,
                        const std::vector<PlacedSnake>& snakes, const std::vector<Point>& food,
                        Region safe_area = {{1, 1}, {11, 11}}) {
    const Game game = game_from(set.usual(), std::make_shared<Maze>(empty_field({11, 11})), snakes,
                                food, safe_area, 50);
    return make_rival(strength, 0)->steer({game, first_snake});
}

class BattleRival : public testing::TestWithParam<Strength> {};

TEST_P(BattleRival, ContestsFoodOnlyWithAShorterSnake) {
    const auto choice = [](int growth) {
        return rivals_choice(GetParam(), battlesnake_rules,
                             {{{{5, 6}, {4, 6}, {3, 6}}, growth}, {{{7, 6}, {8, 6}, {9, 6}}}},
                             {{6, 6}});
    };
    EXPECT_NE(choice(0), Direction::right);
    EXPECT_EQ(choice(1), Direction::right);
}

TEST_P(BattleRival, FollowsAnotherTailRatherThanEnterADeadEnd) {
    const PlacedSnake self{{{2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}}};
    const PlacedSnake other{{{2, 4}, {2, 3}, {2, 2}}};
    const PlacedSnake plug{{{1, 6}, {1, 5}, {1, 4}, {1, 3}, {1, 2}}, 5};
    EXPECT_EQ(rivals_choice(GetParam(), battlesnake_rules, {self, other, plug}, {{11, 11}}),
              Direction::down);
}

TEST_P(BattleRival, GoesRoundAHazardToItsFood) {
    EXPECT_EQ(rivals_choice(GetParam(), royale_rules, {{{{4, 6}, {5, 6}, {6, 6}}, 0, 40}}, {{2, 2}},
                            {{4, 1}, {8, 11}}),
              Direction::up);
}

INSTANTIATE_TEST_SUITE_P(, BattleRival, testing::Values(Strength::normal, Strength::hard));

TEST(BattleRivals, HardBeatsEasyUnderEachRuleSet) {
    for (const RuleSet* set : {&battlesnake_rules, &royale_rules, &constrictor_rules}) {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Game game({set->usual(), std::make_shared<Maze>(empty_field({11, 11}, 2)), seed, 2});
            const std::array pilots{make_rival(Strength::hard, seed),
                                    make_rival(Strength::easy, seed)};
            while (game.running()) game.step(next_commands(pilots, game));
            wins += int{game.winner() == first_snake};
        }
        EXPECT_GE(wins, 7) << set->name;
    }
}

}  // namespace
}  // namespace serpiente
