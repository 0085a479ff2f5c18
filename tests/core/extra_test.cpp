#include <gtest/gtest.h>

#include <set>

#include "core/field.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

/// A `classic` game in which a snake that is left alone goes round and round a long row.
Game endless_game(std::uint64_t seed) {
    static const auto maze = std::make_shared<Maze>(empty_field({70, 4}, 1, /*wraps=*/true));
    return Game({classic_rules.usual(), maze, seed});
}

void go_straight(Game& game, int steps) {
    for (int i = 0; i < steps; ++i) game.step({});
}

int steps_until_extra(Game& game) {
    const int from = game.steps();
    while (game.running() && !game.extra() && game.steps() < from + 1000) game.step({});
    return game.steps() - from;
}

/// A game whose first extra has just appeared so far ahead of the snake, with no food in the way.
Game with_extra_ahead(int distance) {
    for (std::uint64_t seed = 0;; ++seed) {
        Game game = endless_game(seed);
        steps_until_extra(game);
        Cell ahead = game.snake(first_snake).head;
        for (int i = 0; i < distance; ++i) ahead = game.maze().next(ahead, Direction::right);
        if (game.extra().value().cell == ahead && game.snake(first_snake).score == 0) return game;
    }
}

TEST(Extra, ComesAfter150To200StepsInOneOfFourKinds) {
    std::set<int> waits;
    std::set<int> kinds;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Game game = endless_game(seed);
        waits.insert(steps_until_extra(game));
        kinds.insert(game.extra().value().look);
        EXPECT_EQ(game.extra().value().life, 64);
    }
    EXPECT_EQ(*waits.begin(), 150);
    EXPECT_EQ(*waits.rbegin(), 200);
    EXPECT_EQ(kinds, (std::set{0, 1, 2, 3}));
}

TEST(Extra, EatenAtOnceIsWorthSeventeenFoodsAndFourCells) {
    Game game = with_extra_ahead(1);
    go_straight(game, 1);
    EXPECT_FALSE(game.extra());
    EXPECT_EQ(game.snake(first_snake).score, 68);
    EXPECT_EQ(game.snake(first_snake).growth, 3);
    EXPECT_EQ(game.snake(first_snake).foods_eaten, 0);
    EXPECT_EQ(sections_of(game), (std::vector{18, 10, 10, 7}));
}

TEST(Extra, CanStillBeEatenOnThe64thStep) {
    Game game = with_extra_ahead(64);
    go_straight(game, 64);
    EXPECT_EQ(game.snake(first_snake).score, 8);
    EXPECT_EQ(game.snake(first_snake).length, 4);
    EXPECT_EQ(game.snake(first_snake).growth, 0);
}

TEST(Extra, IsGoneAfterThat) {
    Game game = with_extra_ahead(65);
    go_straight(game, 63);
    EXPECT_EQ(game.extra().value().life, 1);
    go_straight(game, 1);
    EXPECT_FALSE(game.extra());
    go_straight(game, 1);
    EXPECT_EQ(game.snake(first_snake).score, 0);
}

TEST(Extra, TheNextCountdownStartsOnTheStepThatOneIsEatenOrExpires) {
    for (const auto& [distance, steps] : {std::pair{1, 1}, std::pair{65, 64}}) {
        Game game = with_extra_ahead(distance);
        go_straight(game, steps);
        const ItemRandom second(game.setup().seed, RandomPurpose::extra_wait, 1);
        EXPECT_EQ(steps_until_extra(game), 150 + static_cast<int>(second.below(51)));
    }
}

TEST(Extra, WaitsForRoom) {
    Game game = game_of({.foods = 4, .extras = true}, R"(
        oo>*
        oo>*
        oo>*
        *...)");
    go_straight(game, 250);
    EXPECT_FALSE(game.extra());
    play(game, "..U");  // The third snake dies, and leaves its row free.
    EXPECT_EQ(game.maze().point(game.extra().value().cell).y, 2);
}

TEST(Extra, NeverComesUnderPureRules) {
    Game game({pure_rules.usual(), endless_game(0).setup().maze});
    EXPECT_EQ(steps_until_extra(game), 1000);
}

TEST(Extra, PointsGrowthAndPictureFollowItsLife) {
    const auto worth = [](std::uint8_t life) {
        const Meal meal = meal_of({.kind = ItemKind::extra, .life = life}, {.points = 10});
        return std::vector{meal.points, meal.growth, Extras::picture(life)};
    };
    EXPECT_EQ(worth(64), (std::vector{170, 4, 0}));
    EXPECT_EQ(worth(61), (std::vector{170, 4, 0}));
    EXPECT_EQ(worth(60), (std::vector{160, 4, 1}));
    EXPECT_EQ(worth(17), (std::vector{60, 2, 11}));
    EXPECT_EQ(worth(16), (std::vector{50, 1, 12}));
    EXPECT_EQ(worth(1), (std::vector{20, 1, 15}));
}

}  // namespace
}  // namespace serpiente
