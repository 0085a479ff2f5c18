#include "bots/arena/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <random>
#include <set>

#include "bots/arena/schedule.hpp"
#include "bots/arena/standings.hpp"

namespace serpiente {
namespace {

HeadToHeadTable duel(int ahead, int level, int behind) {
    return {{{}, {ahead, level, behind}}, {{behind, level, ahead}, {}}};
}

TEST(Ratings, TenToOneIsFourHundredPoints) {
    const auto ratings = rate(duel(100'000, 0, 10'000), 2);
    EXPECT_NEAR(ratings[0].value, 1700, 0.1);
    EXPECT_NEAR(ratings[1].value, 1300, 0.1);
}

TEST(Ratings, WinningEveryGameHasARatingAndAWideMargin) {
    const auto ratings = rate(duel(20, 0, 0), 2);
    EXPECT_GT(ratings[0].value, 1700);
    EXPECT_LT(ratings[0].value, 2000);
    EXPECT_GT(ratings[0].margin, 200);
    EXPECT_TRUE(std::isfinite(rate(duel(1'000'000, 0, 0), 2)[0].margin));
}

/// Among equal bots, both the intervals and the test should be wrong about one time in twenty.
TEST(Ratings, KeepTheirPromisesAmongEqualBots) {
    std::mt19937 random(1);
    for (const std::size_t bots : {2, 5}) {
        constexpr int arenas = 300;
        int missed = 0;
        int false_differences = 0;
        for (int arena = 0; arena < arenas; ++arena) {
            Standings standings(bots);
            std::vector<std::size_t> seated(bots);
            std::iota(seated.begin(), seated.end(), 0);
            ArenaGame game;
            for (std::size_t seat = 0; seat < bots; ++seat)
                game.results.push_back({GameOutcome::draw, static_cast<int>(seat)});
            for (int number = 1; number <= 40; ++number) {
                std::ranges::shuffle(seated, random);
                standings.add(game, seated, {number});
            }
            const Rating rating = rate(standings.head_to_head, bots).front();
            missed += int{std::abs(rating.value - Rating::average) > rating.margin};
            false_differences += int{find_differences(standings.head_to_head).front().is_real()};
        }
        EXPECT_NEAR(100.0 * missed / arenas, 5, 3.5) << bots << " bots";
        EXPECT_LT(100.0 * false_differences / arenas, 7.5) << bots << " bots";
    }
}

TEST(SignTest, GivesTheExactChanceAndIgnoresLevelGames) {
    EXPECT_NEAR(chance_if_equal({5, 0, 0}), 2.0 / 32, 1e-12);
    EXPECT_NEAR(chance_if_equal({1, 99, 9}), 22.0 / 1024, 1e-12);
    EXPECT_EQ(chance_if_equal({7, 0, 7}), 1);
    EXPECT_EQ(chance_if_equal({0, 3, 0}), 1);
    EXPECT_NEAR(chance_if_equal({500'980, 0, 499'020}), 0.05, 0.001);
}

TEST(SampleMean, HasAMeanAndAMargin) {
    SampleMean sample;
    EXPECT_EQ(sample.margin(), std::nullopt);
    for (const double value : {1, 2, 3, 6}) sample.add(value);
    EXPECT_EQ(sample.mean(), 3);
    EXPECT_NEAR(sample.margin().value(), 3.18 * std::sqrt(14.0 / 3 / 4), 1e-12);
}

TEST(Schedule, EachLapGivesEveryBotEverySeatAndTheLapsDiffer) {
    const Schedule schedule(4, 200, false);
    std::set<std::vector<std::size_t>> orders;
    for (int lap = 0; lap < 50; ++lap) {
        std::set<std::pair<std::size_t, std::size_t>> seats;
        for (int game = 4 * lap; game < 4 * lap + 4; ++game) {
            const auto [seed_offset, bots] = schedule.at(game);
            EXPECT_EQ(seed_offset, game);
            for (std::size_t seat = 0; seat < bots.size(); ++seat) seats.emplace(seat, bots[seat]);
            orders.insert(bots);
        }
        EXPECT_EQ(seats.size(), 16U);
    }
    EXPECT_EQ(orders.size(), 24U);
}

TEST(Schedule, EveryPairDuelsFromBothSeats) {
    const Schedule schedule(4, 2, true);
    std::set<std::vector<std::size_t>> duels;
    for (int game = 0; game < schedule.games(); ++game) duels.insert(schedule.at(game).bots);
    EXPECT_EQ(schedule.games(), 12);
    EXPECT_EQ(duels.size(), 12U);
}

}  // namespace
}  // namespace serpiente
