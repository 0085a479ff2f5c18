#include <gtest/gtest.h>

#include <bit>
#include <set>

#include "core/field.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

TEST(ShieldsTwist, AnAppleIsEatenFromASideWithNoShield) {
    Game game = twisted_game_of({.twists = {TwistId::shields}}, R"(
        ##########
        #........#
        #oo>...*.#
        #........#
        ##########)");
    EXPECT_EQ(game.food().front().shields, bits(Direction::up) | bits(Direction::right));
    play(game, ". . . .");
    EXPECT_EQ(game.snake(first_snake).foods_eaten, 1);
}

TEST(ShieldsTwist, AShieldKills) {
    const Game game = expect_twisted_film({.twists = {TwistId::shields}}, {"U R . . .", "D"}, R"(
        ########## ########## ##########
        #........# #....oo>.# #....xxx.#
        #oo>...*.# #......*.# #......*.#
        #........# #........# #........#
        ########## ########## ##########)");
    EXPECT_EQ(game.snake(first_snake).move.crash, Crash::shield);
}

TEST(ShieldsTwist, ThereAreOneToThreeAndAlwaysAWayIn) {
    const auto maze = std::make_shared<Maze>(empty_field({9, 9}));
    std::set<int> counts;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Game game({{.twists = {TwistId::shields}}, maze, seed});
        const Item apple = game.food().front();
        counts.insert(std::popcount(apple.shields));
        EXPECT_TRUE(std::ranges::any_of(all_directions, [&](Direction way) {
            return !apple.is_shielded_from(way) &&
                   maze->tile(maze->next(apple.cell, !way)).is_floor();
        }));
    }
    EXPECT_EQ(counts, (std::set{1, 2, 3}));
}

}  // namespace
}  // namespace serpiente
