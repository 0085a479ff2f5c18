#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <type_traits>

#include "core/field.hpp"
#include "pilot/solve.hpp"
#include "play/seats.hpp"
#include "store/campaign.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

// A pilot is handed only a PlayerView, and these are the ways in which one might give the future
// away.
template <typename T>
concept ShowsSeed = requires(const T& t) { t.setup().seed; } || requires(const T& t) { t.seed; } ||
                    requires(const T& t) { t.seed(); } || requires(const T& t) { t.checksum(); };
template <typename T>
concept ShowsGame = requires(const T& t) { t.game(); } || requires(const T& t) { t.game_; } ||
                    requires(T t) { t.step(Commands{}); } || std::is_convertible_v<T, Game>;

static_assert(ShowsSeed<Game> && ShowsSeed<Setup> && ShowsGame<Game>);
static_assert(!ShowsSeed<PlayerView> && !ShowsGame<PlayerView>);
static_assert(!ShowsSeed<Board> && !ShowsSeed<Maze> && !ShowsSeed<Rules> && !ShowsSeed<Snake>);
static_assert(!ShowsGame<Board> && !ShowsGame<Maze> && !ShowsGame<Snake>);

// A PlayerView cannot be made of a temporary game.
static_assert(std::is_constructible_v<PlayerView, Game&, SnakeId>);
static_assert(!std::is_constructible_v<PlayerView, Game, SnakeId>);

Setup on_field(Point size, std::uint64_t seed = 1, const Rules& rules = {}) {
    return {rules, std::make_shared<const Maze>(empty_field(size)), seed};
}

/// The game after the pilot has steered until the snake is this long, or the game is over.
Game played(Game game, Pilot& pilot, int length = max_growth) {
    const int cap = step_cap(game.maze());
    while (game.running() && game.steps() < cap && game.snake(first_snake).length < length) {
        game.step({pilot.steer(PlayerView(game, first_snake))});
    }
    return game;
}

TEST(Autopilot, PlaysAlikeOnAnySeedUntilTheFoodDiffers) {
    for (const Point size : {Point{8, 8}, {7, 7}}) {
        Game game(on_field(size, 0));
        Game twin = game;
        do {
            twin = Game(on_field(size, twin.setup().seed + 1));
        } while (twin.food().front().cell != game.food().front().cell);

        const auto pilot = make_autopilot();
        const auto twin_pilot = make_autopilot();
        while (game.running() && game.snake(first_snake).foods_eaten == 0) {
            const Direction command = pilot->steer(PlayerView(game, first_snake));
            ASSERT_EQ(twin_pilot->steer(PlayerView(twin, first_snake)), command);
            game.step({command});
            twin.step({command});
        }
        EXPECT_NE(twin.food().front().cell, game.food().front().cell);
    }
}

// bench/pilots holds it to the real targets, over many more games.
TEST(Autopilot, FillsAFieldInFewerStepsThanThePublicSolvers) {
    const SolveResult result = solve(on_field({10, 10}), 10, 1, make_autopilot, {});
    EXPECT_EQ(result.won, 10);
    EXPECT_LT(result.mean_steps, 920);  // The best of them takes 985.
}

TEST(Autopilot, WinsOnTheSmallestAndOnOblongFields) {
    for (const Point size : {Point{4, 4}, {4, 14}, {14, 4}, {6, 10}}) {
        EXPECT_EQ(solve(on_field(size), 5, 1, make_autopilot, {}).won, 5);
    }
}

TEST(Autopilot, WinsTheGameThatWatchStarts) {
    const Point size{classic_rules.field_width, classic_rules.field_height};
    EXPECT_EQ(solve(on_field(size, 1, classic_rules.usual()), 1, 1, make_autopilot, {}).won, 1);
}

TEST(Autopilot, TakesLittleLongerOnOddFields) {
    const auto steps = [](Point size) {
        const SolveResult result = solve(on_field(size), 20, 1, make_autopilot, {});
        EXPECT_EQ(result.won, 20);
        return result.mean_steps;
    };
    EXPECT_LT(steps({7, 5}), 1.5 * steps({6, 6}));
    EXPECT_LT(steps({9, 7}), 1.5 * steps({8, 8}));
    EXPECT_LT(steps({9, 4}), 1.5 * steps({6, 6}));
}

TEST(Autopilot, ExplorerNearlyFillsAnEmptyField) {
    for (const auto& setup :
         {on_field({9, 9}), on_field({9, 8}), on_field({10, 8}, 1, classic_rules.usual())}) {
        EXPECT_GT(solve(setup, 40, 1, make_explorer, {}).mean_fill, 0.95);
    }
}

TEST(Autopilot, FillsMuchMoreOfAMazeThanTheGreedyBaseline) {
    for (const char* id : {"colonnade", "twin-gates"}) {
        const auto& maze = std::ranges::find(built_in_mazes(), id, &MazeEntry::id)->file.maze;
        const Game game({{.growth = 3}, maze, 1});
        EXPECT_GT(played(game, *make_autopilot()).snake(first_snake).length,
                  2 * played(game, *make_greedy()).snake(first_snake).length)
            << id;
    }
}

TEST(Autopilot, ReachesTheGoalOfEveryCampaignLevel) {
    ASSERT_FALSE(campaign().empty());
    for (const Level& level : campaign()) {
        Game game(level.setup);
        GameHeader header = level.header();
        header.autopilot = true;
        for (Seats seats(header); game.running() && game.steps() < 2000;)
            game.step(seats.next_commands(game));
        EXPECT_TRUE(is_level_won(game)) << level.maze.id;
    }
}

TEST(Autopilot, TakesOverFromAnotherPlayer) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const Game begun = played(Game(on_field({10, 10}, seed)), *make_explorer(), 30);
        EXPECT_GE(played(begun, *make_autopilot()).snake(first_snake).length, 95);
    }
}

TEST(Autopilot, CarriesOnAfterAnotherHasSteered) {
    const auto pilot = make_autopilot();
    Game game = played(Game(on_field({8, 8})), *pilot, 6);
    game = played(game, *make_greedy(), 9);
    EXPECT_GE(played(game, *pilot).snake(first_snake).length, 60);
}

TEST(Autopilot, CarriesOnAfterARewind) {
    const auto pilot = make_autopilot();
    const Game earlier = played(Game(on_field({8, 8})), *pilot, 10);
    Game later = played(earlier, *pilot, 20);
    later.step({pilot->steer(PlayerView(later, first_snake))});
    EXPECT_EQ(played(earlier, *pilot).status(), Status::won);
}

}  // namespace
}  // namespace serpiente
