#include "pilot/streets/street_pilot.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/field.hpp"
#include "pilot/streets/flood_fill.hpp"
#include "support/picture.hpp"

namespace serpiente::streets {
namespace {

/// Safety does not depend on the search, so most tests use little of it.
const Tuning slight_effort{.effort = 0.01};

/// The same, with which a small field is played as a large one is.
const Tuning fixed_layout{.effort = 0.01, .largest_area_to_lay_again = 0};

Game field_game(Point size, std::uint64_t seed, Rules rules = {}, bool wraps = false) {
    return Game({rules, std::make_shared<const Maze>(empty_field(size, 1, wraps)), seed});
}

/// Whether the pilot wins, and never takes more steps over a meal than it promises.
testing::AssertionResult wins(Game& game, Pilot* pilot) {
    if (pilot == nullptr) return testing::AssertionFailure() << "there is no pilot";
    const Point size = game.maze().floor_area().size;
    const int most_steps = size.x * size.y * 2 + (game.rules().extras ? 64 : 0);
    for (int steps = 0; game.running() && steps < most_steps; ++steps) {
        game.step({pilot->steer(PlayerView(game, first_snake))});
        if (game.snake(first_snake).head != pilot->route().front()) {
            return testing::AssertionFailure() << "it left its route on step " << game.steps();
        }
        if (game.snake(first_snake).move.met == Content::item) steps = 0;
    }
    if (game.status() == Status::won) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it had not won by step " << game.steps();
}

testing::AssertionResult streets_win(Game game, const Tuning& tuning = slight_effort) {
    return wins(game, make_street_pilot(PlayerView(game, first_snake), tuning).get());
}

bool streets_accept(const Game& game) {
    return make_street_pilot(PlayerView(game, first_snake)) != nullptr;
}

/// Plays fields from 4×4 to 11×11, with more seeds for the smaller ones.
void expect_wins_on_small_fields(const Rules& rules, bool needs_even_side) {
    for (int width = 4; width <= 11; ++width) {
        for (int height = 4; height <= 11; ++height) {
            if (needs_even_side && width * height % 2 != 0) continue;
            for (int seed = 0; seed < 400 / (width * height); ++seed) {
                SCOPED_TRACE(testing::Message() << width << "x" << height << ", growth "
                                                << rules.growth << ", seed " << seed);
                const Game game = field_game({width, height}, seed, rules);
                EXPECT_TRUE(streets_win(game));
                EXPECT_TRUE(streets_win(game, fixed_layout));
            }
        }
    }
}

TEST(StreetPilot, WinsPureOnEverySmallField) { expect_wins_on_small_fields({}, false); }

TEST(StreetPilot, WinsClassicAndConClaseOnEverySmallFieldWithAnEvenSide) {
    expect_wins_on_small_fields(classic_rules.usual(), true);
    expect_wins_on_small_fields(conclase_rules.usual(), true);
}

TEST(StreetPilot, WinsWithAnyGrowthOnEverySmallFieldWithAnEvenSide) {
    for (const int growth : {2, 3, 17, max_growth}) {
        expect_wins_on_small_fields({.growth = growth}, true);
        expect_wins_on_small_fields({.growth = growth, .extras = true, .tail_is_free = false},
                                    true);
    }
}

TEST(StreetPilot, WinsWhereverFoodFallsInTheSpareCell) {
    for (const int foods : {1, 2, 6, max_foods}) {
        for (int seed = 0; seed < 150; ++seed) {
            const Game game = field_game({5, 5}, seed, {.foods = foods});
            EXPECT_TRUE(streets_win(game)) << foods << " foods, seed " << seed;
            EXPECT_TRUE(streets_win(game, fixed_layout)) << foods << " foods, seed " << seed;
        }
    }
}

TEST(StreetPilot, FillsATinyFieldSoonerByLayingItsStreetsAgain) {
    const auto total_steps = [](const Tuning& tuning) {
        int steps = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Game game = field_game({5, 5}, seed);
            EXPECT_TRUE(wins(game, make_street_pilot(PlayerView(game, first_snake), tuning).get()));
            steps += game.steps();
        }
        return steps;
    };
    EXPECT_LT(total_steps(slight_effort), 0.98 * total_steps(fixed_layout));
}

TEST(StreetPilot, LeavesAtMostOneCellOfAFieldWithTwoOddSides) {
    for (const Rules& rules : {classic_rules.usual(), conclase_rules.usual(), Rules{.growth = 5}}) {
        for (int seed = 0; seed < 40; ++seed) {
            Game game = field_game({9, 7}, seed, rules);
            const auto pilot = make_street_pilot(PlayerView(game, first_snake),
                                                 seed % 2 == 0 ? slight_effort : fixed_layout);
            while (game.running() && game.steps() < 63 * 63)
                game.step({pilot->steer(PlayerView(game, first_snake))});
            EXPECT_FALSE(game.running());
            EXPECT_GE(game.snake(first_snake).length, 62) << "seed " << seed;
        }
    }
}

TEST(StreetPilot, EatsMostExtras) {
    int eaten = 0;
    int gone = 0;
    for (int seed = 0; seed < 10; ++seed) {
        Game game = field_game({16, 12}, seed, classic_rules.usual());
        const auto pilot = make_street_pilot(PlayerView(game, first_snake), slight_effort);
        while (game.steps() < 1'000) {
            const bool had_extra = game.extra().has_value();
            game.step({pilot->steer(PlayerView(game, first_snake))});
            eaten += int{just_ate(game, ItemKind::extra)};
            gone += int{had_extra && !game.extra()};
        }
    }
    ASSERT_GE(gone, 40);
    EXPECT_GE(eaten, 0.8 * gone);
}

/// Returns from how many starts it played.
int expect_wins_from_every_start(Point size, const Rules& rules) {
    const TileGrid field = empty_field(size);
    int starts = 0;
    for (Cell cell = 0; cell < field.cell_count(); ++cell) {
        for (const Direction facing : all_directions) {
            const Point head = field.point(cell);
            const Point tail = head - offset(facing) - offset(facing);
            if (field.tile(head).is_wall() || !field.contains(tail)) continue;
            if (field.tile(tail).is_wall()) continue;

            std::vector<std::string> rows = field.rows();
            for (std::string& row : rows) std::ranges::replace(row, '>', '.');
            rows[head.y][head.x] = Tile::start_symbols[ordinal(facing)];
            EXPECT_TRUE(streets_win(Game({rules, std::make_shared<const Maze>(rows), cell})))
                << testing::PrintToString(rows);
            ++starts;
        }
    }
    return starts;
}

TEST(StreetPilot, WinsFromEveryStart) {
    EXPECT_EQ(expect_wins_from_every_start({6, 4}, {}), 56);
    EXPECT_EQ(expect_wins_from_every_start({5, 5}, {}), 60);
    EXPECT_EQ(expect_wins_from_every_start({7, 5}, {}), 92);
    EXPECT_EQ(expect_wins_from_every_start({5, 4}, conclase_rules.usual()), 44);
    EXPECT_EQ(expect_wins_from_every_start({6, 7}, conclase_rules.usual()), 116);
}

TEST(StreetPilot, WinsOnAFieldTooWideToFlood) {
    ASSERT_FALSE(FloodFill::is_affordable({126, 4}));
    EXPECT_TRUE(streets_win(field_game({126, 4}, 1)));
}

TEST(StreetPilot, WinsWithOpenEdgesAndWithSeveralFoods) {
    for (int seed = 0; seed < 5; ++seed) {
        EXPECT_TRUE(streets_win(field_game({8, 6}, seed, {}, true)));
        EXPECT_TRUE(streets_win(field_game({6, 8}, seed, {.foods = 5})));
        EXPECT_TRUE(streets_win(field_game({6, 6}, seed, {.foods = max_foods})));
        EXPECT_TRUE(streets_win(field_game({7, 9}, seed, {}, true)));
        EXPECT_TRUE(
            streets_win(field_game({9, 8}, seed, {.foods = 5, .growth = 2, .extras = true}, true)));
    }
}

TEST(StreetPilot, OpensOnTheLargestField) {
    EXPECT_TRUE(streets_win(field_game({510, 510}, 1, {.goal = 3})));
    EXPECT_TRUE(streets_win(field_game({509, 510}, 1, {.growth = 100, .goal = 3})));
}

TEST(StreetPilot, TakesOverFromItselfOnAnyStep) {
    for (const Rules& rules : {Rules{}, conclase_rules.usual()}) {
        Game game = field_game({8, 7}, 1, rules);
        const auto first = make_street_pilot(PlayerView(game, first_snake));
        while (game.running()) {
            ASSERT_TRUE(streets_win(game)) << "from step " << game.steps();
            game.step({first->steer(PlayerView(game, first_snake))});
        }
    }
}

TEST(StreetPilot, DoesNotTakeOverASpiral) {
    using enum Direction;
    Game game = field_game({8, 8}, 1, {.foods = max_foods});
    for (const Direction way : {right, right, up, up, left, left, left, down, right, right})
        game.step({way});
    ASSERT_TRUE(game.running());
    EXPECT_FALSE(streets_accept(game));
}

TEST(StreetPilot, DoesNotTakeOverABodyThatCutsTheFieldInTwoIfItMayGrow) {
    for (const bool tail_is_free : {true, false}) {
        Game game = field_game({6, 6}, 1, {.foods = max_foods, .tail_is_free = tail_is_free});
        game.step({Direction::right});
        game.step({Direction::right});
        EXPECT_TRUE(streets_accept(game));
        game.step({Direction::right});
        EXPECT_EQ(streets_accept(game), tail_is_free);
    }
}

TEST(StreetPilot, DeclinesWhereItCouldLose) {
    EXPECT_FALSE(streets_accept(field_game({8, 8}, 1, {.food_size = 2})));
    EXPECT_FALSE(
        streets_accept(field_game({8, 8}, 1, {.twists = TwistSet().with(TwistId::mirror, true)})));

    auto rows = empty_field({8, 8}).rows();
    rows[2][2] = '#';
    EXPECT_FALSE(streets_accept(Game({{}, std::make_shared<const Maze>(rows)})));
    EXPECT_FALSE(
        streets_accept(Game({{}, std::make_shared<const Maze>(empty_field({8, 8}, 2)), 1, 2})));
}

}  // namespace
}  // namespace serpiente::streets
