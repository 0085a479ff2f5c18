#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "core/field.hpp"
#include "pilot/streets/first_routes.hpp"
#include "pilot/streets/flood_fill.hpp"
#include "pilot/streets/planner.hpp"
#include "pilot/streets/street_pilot.hpp"

namespace serpiente::streets {
namespace {

/// Safety does not depend on the search, so most tests use little of it.
constexpr double slight_effort = 0.01;

Game field_game(Point size, std::uint64_t seed, Rules rules = {}, bool wraps = false) {
    return Game({rules, std::make_shared<const Maze>(empty_field(size, 1, wraps)), seed});
}

/// Whether the pilot wins, and never takes more steps over a food than the field has cells.
testing::AssertionResult wins(Game& game, Pilot* pilot) {
    if (pilot == nullptr) return testing::AssertionFailure() << "there is no pilot";
    for (unsigned steps = 0; game.running() && steps < game.maze().cell_count(); ++steps) {
        game.step({pilot->steer(PlayerView(game, first_snake))});
        if (game.snake(first_snake).head != pilot->route().front()) {
            return testing::AssertionFailure() << "it left its route on step " << game.steps();
        }
        if (just_ate(game, ItemKind::food)) steps = 0;
    }
    if (game.status() == Status::won) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it had not won by step " << game.steps();
}

testing::AssertionResult streets_win(Game game) {
    return wins(game, make_street_pilot(PlayerView(game, first_snake), slight_effort).get());
}

bool streets_accept(const Game& game) {
    return make_street_pilot(PlayerView(game, first_snake)) != nullptr;
}

/// A snake that has wandered at random along the streets while growing, from tail to head.
std::vector<Place> wandering_body(const StreetMap& map, std::size_t length, SearchRandom& random) {
    std::deque body{map.place({0, 0}), map.place({1, 0}), map.place({2, 0})};
    const auto is_free = [&](Place place) {
        return map.is_floor(place) && std::ranges::find(body, place) == body.end();
    };
    while (body.size() < length) {
        auto exits = map.exits(body.back());
        if (random.one_in(2)) std::swap(exits[0], exits[1]);
        const auto exit = std::ranges::find_if(exits, is_free);
        const bool grows = exit != exits.end() && random.one_in(2);
        body.push_back(exit != exits.end() ? *exit : body.front());
        if (!grows) body.pop_front();
    }
    return {body.begin(), body.end()};
}

std::set<Place> places_free_of(const StreetMap& map, std::span<const Place> body) {
    std::set<Place> free;
    for (Place place = 0; place < map.places(); ++place) {
        if (map.is_floor(place)) free.insert(place);
    }
    for (const Place place : body) free.erase(place);
    return free;
}

/// What FloodFill works out, a cell at a time.
double plain_flood(const StreetMap& map, std::span<const Place> body) {
    std::set<Place> open = places_free_of(map, body);
    std::set<Place> unreached = open;
    const auto count = static_cast<double>(unreached.size());
    std::set<Place> reach{body.back()};
    std::size_t total = 0;
    for (std::size_t step = 0; !unreached.empty(); ++step) {
        total += unreached.size();
        if (step < body.size()) open.insert(body[step]);
        for (const Place from : std::exchange(reach, {})) {
            for (const Place to : map.exits(from)) {
                if (!open.contains(to)) continue;
                reach.insert(to);
                unreached.erase(to);
            }
        }
    }
    return static_cast<double>(total) / count;
}

TEST(Streets, OnlyPartnersShareTheirExits) {
    const StreetMap map({6, 4});
    const std::set<Place> floor = places_free_of(map, {});
    for (const Place a : floor) {
        for (const Place b : floor) {
            const auto shared = std::ranges::count_if(map.exits(a), [&](Place exit) {
                return map.is_floor(exit) && std::ranges::count(map.exits(b), exit) != 0;
            });
            if (a != b) {
                EXPECT_EQ(shared, map.partner(a) == b ? 2 : 0);
            }
        }
    }
}

TEST(Streets, TheGuaranteedRouteReachesAnyFoodFromAnyBody) {
    const StreetMap map({8, 6});
    SimulatedSnake snake(map);
    SearchRandom random;
    for (std::size_t length = 3; length < map.area(); ++length) {
        const std::vector<Place> body = wandering_body(map, length, random);
        for (const Place food : places_free_of(map, body)) {
            snake.reset(body, std::array{food});
            for (const Place place : guaranteed_route(snake)) {
                ASSERT_EQ(std::ranges::count(map.exits(snake.head()), place), 1);
                ASSERT_TRUE(snake.can_enter(place));
                snake.enter(place);
            }
            ASSERT_EQ(snake.head(), food);
            ASSERT_LT(snake.steps(), map.area());
        }
    }
}

TEST(Streets, TheFloodOfBitsAgreesWithAPlainOne) {
    SearchRandom random;
    for (const Point size : {Point{4, 4}, {10, 6}, {14, 18}, {4, 46}, {124, 4}}) {
        const StreetMap map(size);
        SimulatedSnake snake(map);
        FloodFill flood(map);
        const std::vector<Place> body = wandering_body(map, map.area() / 3, random);
        snake.reset(body, std::array{*places_free_of(map, body).rbegin()});
        flood.reset(snake);
        snake.set_route(guaranteed_route(snake));
        for (const std::uint32_t tail : {snake.now() - 2, snake.steps() - 1}) {
            EXPECT_DOUBLE_EQ(flood.measure(snake, tail).mean_steps,
                             plain_flood(map, snake.history().subspan(tail)));
        }
    }
}

TEST(Streets, APlanTakesBoundedWorkOnAnyField) {
    for (const Point size : {Point{30, 30}, {92, 66}, {4, 510}, {510, 510}}) {
        const StreetMap map(size);

        // The body winds over the upper half, and the food is in the lane that it leaves free.
        std::vector<Place> body;
        for (int y = 0; y < size.y / 2; ++y) {
            for (int x = 1; x < size.x; ++x) {
                body.push_back(map.place({y % 2 == 0 ? x : size.x - x, y}));
            }
        }
        const Place food = map.place({0, 1});
        Planner planner(map, 1);
        EXPECT_EQ(planner.plan(body, std::array{food}).back(), food);
        EXPECT_GT(planner.work(), 0);
        EXPECT_LT(planner.work(), 1.5 * Planner::max_work);  // The last attempt may run over.
    }
}

TEST(StreetPilot, WinsOnEverySmallEvenField) {
    for (int width = 4; width <= 12; width += 2) {
        for (int height = 4; height <= 12; height += 2) {
            for (int seed = 0; seed < 600 / (width * height); ++seed) {
                EXPECT_TRUE(streets_win(field_game({width, height}, seed)))
                    << width << "x" << height << ", seed " << seed;
            }
        }
    }
}

TEST(StreetPilot, WinsFromEveryStart) {
    const TileGrid field = empty_field({6, 4});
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
            EXPECT_TRUE(streets_win(Game({{}, std::make_shared<const Maze>(rows), cell})));
            ++starts;
        }
    }
    EXPECT_EQ(starts, 56);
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
    }
}

TEST(StreetPilot, OpensOnTheLargestField) {
    EXPECT_TRUE(streets_win(field_game({510, 510}, 1, {.goal = 3})));
}

TEST(StreetPilot, TakesOverInMidGameOnlyOnTheStreets) {
    Game game = field_game({8, 8}, 1);
    const auto first = make_street_pilot(PlayerView(game, first_snake), slight_effort);
    while (game.snake(first_snake).length < 30)
        game.step({first->steer(PlayerView(game, first_snake))});
    EXPECT_TRUE(streets_win(game));

    // The snake starts in an even row and column, where the streets lead right and up. Their mirror
    // image leads left and down.
    Game astray = field_game({8, 8}, 1);
    astray.step({Direction::down});
    EXPECT_FALSE(streets_accept(astray));
}

TEST(StreetPilot, DeclinesWhereItCouldLose) {
    EXPECT_FALSE(streets_accept(field_game({7, 8}, 1)));
    EXPECT_FALSE(streets_accept(field_game({8, 7}, 1)));
    for (const Rules& rules :
         {Rules{.food_size = 2}, {.growth = 2}, {.extras = true}, {.tail_is_free = false}}) {
        EXPECT_FALSE(streets_accept(field_game({8, 8}, 1, rules)));
    }

    auto rows = empty_field({8, 8}).rows();
    rows[2][2] = '#';
    EXPECT_FALSE(streets_accept(Game({{}, std::make_shared<const Maze>(rows)})));
    EXPECT_FALSE(
        streets_accept(Game({{}, std::make_shared<const Maze>(empty_field({8, 8}, 2)), 1, 2})));
}

}  // namespace
}  // namespace serpiente::streets
