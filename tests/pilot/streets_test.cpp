#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <iterator>
#include <set>
#include <utility>

#include "pilot/streets/first_routes.hpp"
#include "pilot/streets/flood_fill.hpp"
#include "pilot/streets/planner.hpp"

namespace serpiente::streets {
namespace {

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
    SimulatedSnake snake(map);
    snake.reset({.body = body});
    std::set<Place> unreached = places_free_of(map, body);
    const auto count = static_cast<double>(unreached.size());
    std::set<Place> reach{body.back()};
    std::size_t total = 0;
    for (std::uint32_t time = snake.now(); !unreached.empty(); ++time) {
        total += unreached.size();
        for (const Place from : std::exchange(reach, {})) {
            for (const Place to : snake.open_exits(from, time)) {
                reach.insert(to);
                unreached.erase(to);
            }
        }
    }
    return static_cast<double>(total) / count;
}

bool is_safe(const StreetMap& map, std::span<const Place> body, bool keeps_cycle) {
    SimulatedSnake snake(map);
    return is_safe(snake, body, keeps_cycle);
}

constexpr std::array even_and_odd_sizes{Point{8, 6}, Point{7, 6}, Point{6, 5}, Point{7, 5}};

TEST(Streets, OnlyPartnersShareTheirExits) {
    for (const Point size : even_and_odd_sizes) {
        const StreetMap map(size);
        const std::set<Place> floor = places_free_of(map, {});
        EXPECT_EQ(floor.size(), map.area());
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
}

/// Whether each step of a route is allowed, and it ends on food.
testing::AssertionResult is_legal(SimulatedSnake& snake, const Route& route) {
    snake.set_route({});
    snake.follow(route);
    if (snake.steps() < route.size())
        return testing::AssertionFailure() << "step " << snake.steps() + 1 << " is not allowed";
    return snake.has_eaten() ? testing::AssertionSuccess()
                             : testing::AssertionFailure() << "it does not end on food";
}

TEST(Streets, TheGuaranteedRouteReachesAnyFoodFromAnyBody) {
    SearchRandom random;
    for (const Point size : even_and_odd_sizes) {
        const StreetMap map(size);
        SimulatedSnake snake(map);
        for (std::size_t length = 3; length < map.area(); ++length) {
            const std::vector<Place> body = wandering_body(map, length, random);
            for (const Place food : places_free_of(map, body)) {
                snake.reset({body, std::array{food}});
                follow_guaranteed_route(snake);
                ASSERT_TRUE(is_legal(snake, {snake.route().begin(), snake.route().end()}));
                ASSERT_EQ(snake.head(), food);
                ASSERT_LT(snake.steps(), map.area());
            }
        }
    }
}

TEST(Streets, TheDirectRouteIsAsShortAsTheStreetsAllow) {
    const StreetMap map({12, 10});
    SearchRandom random;
    SimulatedSnake snake(map);
    const std::array body{map.place({3, 4}), map.place({4, 4}), map.place({5, 4})};
    double total = 0;
    for (const Place food : places_free_of(map, body)) {
        snake.reset({body, std::array{food}});
        ASSERT_TRUE(follow_direct_route(snake, food, random));
        ASSERT_TRUE(snake.has_eaten());
        total += snake.steps();
    }
    EXPECT_DOUBLE_EQ(total / (map.area() - body.size()), plain_flood(map, body));
}

TEST(Streets, ABulgeMayBeSkippedUnlessTheSpareCellOrTheCycleNeedsIt) {
    const StreetMap map({7, 7});
    SimulatedSnake snake(map);
    const std::array body{map.place({3, 4}), map.place({4, 4}), map.place({5, 4})};
    const std::array far_food{map.place({0, 0})};
    const std::array corner_food{map.spare()};
    const auto can_skip = [&](const Position& position) {
        snake.reset(position);
        EXPECT_TRUE(snake.can_enter(map.place({6, 4})));
        return snake.can_enter(map.spare());
    };
    EXPECT_TRUE(can_skip({.body = body, .food = far_food}));
    EXPECT_FALSE(can_skip({.body = body, .food = corner_food}));
    EXPECT_TRUE(can_skip({.body = body, .food = corner_food, .spare_is_empty = true}));
    EXPECT_FALSE(can_skip({.body = body, .food = far_food, .keeps_cycle = true}));
}

/// Whether the streets lead on from a body through every free place and back to its tail, by
/// trying every way.
bool extends_to_cycle(const StreetMap& map, std::vector<Place>& body) {
    return std::ranges::any_of(map.exits(body.back()), [&](Place exit) {
        if (body.size() == map.area()) return exit == body.front();
        if (!map.is_floor(exit) || std::ranges::count(body, exit) != 0) return false;
        body.push_back(exit);
        const bool extends = extends_to_cycle(map, body);
        body.pop_back();
        return extends;
    });
}

TEST(Streets, TheRuleOfBlocksAllowsJustTheBodiesThatArePartOfACycle) {
    SearchRandom random;
    std::array<int, 2> counts{};
    for (const Point size : even_and_odd_sizes) {
        const StreetMap map(size);
        for (std::size_t trial = 0; trial < 200; ++trial) {
            std::vector<Place> body = wandering_body(map, 6 + trial % 20, random);
            const bool extends = extends_to_cycle(map, body);
            ASSERT_EQ(is_safe(map, body, true), extends);
            ++counts.at(extends ? 1 : 0);
        }
    }
    EXPECT_GT(std::ranges::min(counts), 100);
}

/// All that a beam search finds for a snake that has no route yet. It must keep to `max_work`.
std::vector<Route> beam_routes(SimulatedSnake& snake, Place food, double max_work) {
    RouteScorer scorer(snake.map());
    scorer.reset(snake, food, weights_for(tuned_weights, snake.map().size(), 0.5));
    follow_guaranteed_route(snake);
    const std::uint32_t known_steps = snake.steps();
    snake.set_route({});

    BeamSearch beam(snake, scorer);
    std::vector<Route> routes;
    for (beam.start(food, known_steps); !beam.is_finished();)
        std::ranges::move(beam.advance(known_steps + 30, max_work), std::back_inserter(routes));
    EXPECT_LT(beam.work(), 1.1 * max_work);
    return routes;
}

TEST(Streets, EveryRouteOfTheBeamSearchIsLegal) {
    SearchRandom random;
    std::size_t routes = 0;
    std::size_t wrong_ways = 0;
    for (const Point size : {Point{12, 10}, {11, 9}}) {
        const StreetMap map(size);
        SimulatedSnake snake(map);
        for (std::size_t trial = 0; trial < 120; ++trial) {
            const std::vector<Place> body = wandering_body(map, 4 + trial / 2, random);
            const std::array food{*places_free_of(map, body).rbegin()};
            const Position position{body, food, trial % 2 == 0};
            if (!is_safe(map, body, position.keeps_cycle)) continue;
            snake.reset(position);
            for (const Route& route : beam_routes(snake, food[0], Planner::max_work)) {
                ASSERT_TRUE(is_legal(snake, route));
                ++routes;
                wrong_ways += snake.reservations().all().size();
            }
        }
    }
    EXPECT_GT(routes, 500U);
    EXPECT_GT(wrong_ways, 100U);
}

TEST(Streets, ABeamSearchWithLittleWorkStillReachesFarFood) {
    const StreetMap map({60, 60});
    SimulatedSnake snake(map);
    SearchRandom random;
    const std::vector<Place> body = wandering_body(map, 100, random);
    const Place food = std::ranges::max(places_free_of(map, body), {}, [&](Place place) {
        return steps_between(map.point(place), map.point(body.back()));
    });
    snake.reset({body, std::array{food}});
    EXPECT_FALSE(beam_routes(snake, food, Planner::max_work / 4).empty());
}

/// What Compactness works out for the pairs of a body, a pair at a time.
double plain_compactness(const StreetMap& map, std::span<const Place> body,
                         const Weights& weights) {
    using enum Weight;
    const auto length = static_cast<double>(body.size());
    double sum = 0;
    for (std::size_t older = 0; older < body.size(); ++older) {
        const double life = static_cast<double>(older + 1) / length;
        for (std::size_t younger = older + 1; younger < body.size(); ++younger) {
            const Point gap = map.point(body[younger]) - map.point(body[older]);
            const double age_gap = static_cast<double>(younger - older) / length;
            const int squared_distance = gap.x * gap.x + gap.y * gap.y;
            if (squared_distance == 1)
                sum += life * (weights[contact] - weights[stale_contact] * age_gap * age_gap);
            if (squared_distance == 2) sum += life * weights[diagonal];
            if (map.partner(body[older]) == body[younger]) sum += life * weights[partner];
        }
    }
    return sum;
}

TEST(Streets, CompactnessAgreesWithAPlainSumOverPairs) {
    Weights weights;
    weights[Weight::contact] = 3;
    weights[Weight::stale_contact] = 1.5;
    weights[Weight::diagonal] = 0.25;
    weights[Weight::partner] = 1;
    const StreetMap map({12, 10});
    SimulatedSnake snake(map);
    Compactness compactness(map);
    SearchRandom random;
    int compared = 0;
    for (std::size_t length = 40; length < 80; ++length) {
        const std::vector<Place> body = wandering_body(map, length, random);
        const Place food = *places_free_of(map, body).rbegin();
        snake.reset({body, std::array{food}});
        compactness.reset(snake, food, weights);
        follow_direct_route(snake, food, random);
        if (!snake.has_eaten()) continue;
        const auto after = snake.history().subspan(snake.tail_for(snake.length() + 1));
        EXPECT_NEAR(compactness.of(snake), plain_compactness(map, after, weights), 0.001);
        ++compared;
    }
    EXPECT_GT(compared, 10);
}

TEST(Streets, ABodyOnBothTheSpareCellAndItsNeighbourIsNotSafe) {
    const StreetMap map({5, 5});
    std::vector<Place> body;
    for (const Point p : {Point{3, 3}, {2, 3}, {2, 2}, {3, 2}, {4, 2}, {4, 3}, {3, 3}, {3, 4}})
        body.push_back(map.place(p));
    EXPECT_FALSE(is_safe(map, body, false));
    EXPECT_TRUE(is_safe(map, std::span(body).subspan(1), false));
}

/// The body of a snake that has taken any step that was allowed, wrong ways too, while growing.
std::vector<Place> reckless_body(const StreetMap& map, std::size_t length, SearchRandom& random) {
    std::vector body{map.place({0, 0}), map.place({1, 0}), map.place({2, 0})};
    SimulatedSnake snake(map);
    for (int step = 0; body.size() < length && step < 2'000; ++step) {
        snake.reset({.body = body});
        std::vector<Place> ways;
        for (const auto& some :
             {snake.open_exits(snake.head(), snake.now()), snake.open_wrong_ways()})
            std::ranges::remove_copy(some, std::back_inserter(ways), StreetMap::nowhere);
        if (ways.empty()) {
            ADD_FAILURE() << "it is trapped";
            break;
        }
        body.push_back(ways[random.below(ways.size())]);
        if (body.back() == body.front() || random.one_in(2)) body.erase(body.begin());
    }
    return body;
}

TEST(Streets, WrongWaysNeverTrapTheHeadAndASafeBodyReachesAnyFood) {
    SearchRandom random;
    std::array<int, 2> counts{};
    for (const Point size : even_and_odd_sizes) {
        const StreetMap map(size);
        SimulatedSnake snake(map);
        for (std::size_t trial = 0; trial < 400; ++trial) {
            const std::vector<Place> body = reckless_body(map, 4 + trial % 26, random);
            const bool safe = is_safe(map, body, false);
            ++counts.at(safe ? 1 : 0);
            for (const Place food : safe ? places_free_of(map, body) : std::set<Place>()) {
                snake.reset({body, std::array{food}});
                follow_guaranteed_route(snake);
                ASSERT_LT(snake.steps(), map.area());
                const auto after = snake.history().subspan(snake.tail_for(snake.length() + 1));
                ASSERT_EQ(std::set(after.begin(), after.end()).size(), body.size() + 1);
                ASSERT_TRUE(is_safe(map, after, false));
            }
        }
    }
    EXPECT_GT(counts[0], 0);
    EXPECT_GT(counts[1], 1'000);
}

TEST(Streets, TheFloodOfBitsAgreesWithAPlainOne) {
    SearchRandom random;
    for (const Point size : {Point{4, 4}, {10, 6}, {14, 18}, {4, 46}, {124, 4}, {9, 6}, {12, 7}}) {
        const StreetMap map(size);
        SimulatedSnake snake(map);
        FloodFill flood(map);
        const std::vector<Place> body = reckless_body(map, map.area() / 3, random);
        ASSERT_TRUE(is_safe(map, body, false));
        snake.reset({body, std::array{*places_free_of(map, body).rbegin()}});
        flood.reset(snake);
        follow_guaranteed_route(snake);
        for (const std::uint32_t tail : {snake.now() - 3, snake.steps() - 1}) {
            EXPECT_DOUBLE_EQ(flood.measure(snake, tail).mean_steps,
                             plain_flood(map, snake.history().subspan(tail)));
        }
    }
}

/// A body that winds over the first rows, and leaves the first column free.
std::vector<Place> winding_body(const StreetMap& map, int rows) {
    std::vector<Place> body;
    for (int y = 0; y < rows; ++y) {
        for (int x = 1; x < map.size().x; ++x) {
            body.push_back(map.place({y % 2 == 0 ? x : map.size().x - x, y}));
        }
    }
    return body;
}

TEST(Streets, APlanTakesBoundedWorkAmongManyFoods) {
    const StreetMap map({92, 66});
    std::vector<Place> food;
    for (int x = 0; x < map.size().x; ++x) food.push_back(map.place({x, 55}));
    Planner planner(map);
    planner.plan({winding_body(map, 33), food});
    EXPECT_LT(planner.work(), 0.55 * Planner::max_work);  // So large a field is allowed half.
}

TEST(Streets, APlanTakesBoundedWorkOnAnyField) {
    int resumed = 0;
    for (const Point size : {Point{30, 30}, {92, 66}, {4, 510}, {510, 510}}) {
        const StreetMap map(size);
        const std::vector<Place> body = winding_body(map, size.y / 2);
        const Place food = map.place({0, 1});
        Planner planner(map);
        Route route = planner.plan({body, std::array{food}});
        EXPECT_EQ(route.back(), food);
        EXPECT_GT(planner.work(), 0);
        EXPECT_LT(planner.work(), 1.5 * Planner::max_work);  // The last attempt may run over.

        // The search may go on for a few more steps, and leaves those that were taken as they are.
        for (std::uint32_t taken = 1; planner.is_unfinished(); ++taken) {
            ASSERT_LT(taken, 6U);
            const double before = planner.work();
            const Route improved = planner.resume(taken);
            EXPECT_TRUE(std::equal(route.begin(), route.begin() + taken, improved.begin()));
            EXPECT_LT(planner.work() - before, 1.5 * Planner::max_work);
            route = improved;
            ++resumed;
        }
    }
    EXPECT_GT(resumed, 0);
}

}  // namespace
}  // namespace serpiente::streets
