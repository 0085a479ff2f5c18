#include <gmock/gmock.h>

#include <random>
#include <set>

#include "core/error.hpp"
#include "core/field.hpp"
#include "formats/text.hpp"
#include "support/picture.hpp"
#include "support/position.hpp"

// These pictures are of the floor alone. A and B are heads, an arrow is a part of a body that
// points towards its head, * is food and ~ is a hazard.

namespace serpiente {
namespace {

using testing::ElementsAre;

struct SnakeTraits {
    int growth = 0;
    int health = 100;
};

Rules without_new_food(Rules rules) {
    rules.foods = rules.food_chance = 0;
    return rules;
}

std::vector<std::string> column_of(std::string_view film, std::size_t index) {
    std::vector<std::string> rows;
    for (const std::string_view line : split(film, '\n'))
        rows.emplace_back(split(line, ' ').at(index));
    return rows;
}

Game position_of(const Rules& rules, const std::vector<std::string>& rows,
                 const std::vector<SnakeTraits>& traits) {
    const TileGrid picture(rows);
    const auto maze = std::make_shared<Maze>(empty_field(picture.size()));
    const Point wall{1, 1};
    std::vector<PlacedSnake> snakes;
    std::vector<Point> food;
    Region safe = maze->floor_area();
    for (Cell cell = 0; cell < picture.cell_count(); ++cell) {
        Point p = picture.point(cell);
        const Tile tile = picture.tile(p);
        if (tile.symbol() == '*') food.push_back(p + wall);
        if (tile.symbol() == '~' && p.y == 0)
            safe = {{p.x + 2, 1}, picture.size() - Point{p.x + 1, 0}};
        if (!tile.is_portal()) continue;
        const auto number = static_cast<std::size_t>(tile.letter());
        snakes.resize(std::max(snakes.size(), number + 1));
        const SnakeTraits own = number < traits.size() ? traits[number] : SnakeTraits{};
        snakes[number] = {{p + wall}, own.growth, own.health};
        const auto leads_here = [&](Direction way) {
            return picture.contains(p - offset(way)) &&
                   picture.tile(p - offset(way)).facing() == way;
        };
        while (std::ranges::any_of(all_directions, leads_here)) {
            p = p - offset(*std::ranges::find_if(all_directions, leads_here));
            snakes[number].body.push_back(p + wall);
        }
    }
    return game_from(rules, maze, snakes, food, safe);
}

std::vector<std::string> battle_picture(const Game& game) {
    const Point size = game.maze().floor_size();
    std::vector rows(size.y, std::string(size.x, '.'));
    const auto at = [&](Cell cell) -> char& {
        return rows.at(game.maze().point(cell).y - 1).at(game.maze().point(cell).x - 1);
    };
    for (Cell cell = 0; cell < game.maze().cell_count(); ++cell) {
        if (game.is_hazard(cell)) at(cell) = '~';
    }
    for (const Item& food : game.food()) at(food.cell) = '*';
    for (const Snake& snake : game.snakes()) {
        if (!snake.alive()) continue;
        for (const Segment& part : game.body(snake))
            at(part.cell) = part.cell == snake.head ? "ABCDEF"[snake.id]
                                                    : Tile::start_symbols[ordinal(part.track.out)];
    }
    return rows;
}

/// Expects each step to lead to the next picture.
Game expect_battle(std::string_view moves, std::string_view film,
                   const std::vector<SnakeTraits>& traits = {},
                   const RuleSet& set = battlesnake_rules) {
    Game game = position_of(without_new_food(set.rules), column_of(film, 0), traits);
    for (std::size_t next = 1; const Commands& commands : commands_of(moves)) {
        game.step(commands);
        EXPECT_EQ(battle_picture(game), column_of(film, next++));
    }
    return game;
}

std::vector<Crash> crashes_of(const Game& game) {
    std::vector<Crash> crashes;
    for (const Snake& snake : game.snakes()) crashes.push_back(snake.move.crash);
    return crashes;
}

Game new_battle(const RuleSet& set, std::uint64_t seed, int snakes, int side = 11) {
    return Game(
        {set.usual(), std::make_shared<Maze>(empty_field({side, side}, snakes)), seed, snakes});
}

/// Keeps every snake clear of crashes for as long as chance allows.
Commands careful_commands(const Game& game, std::mt19937& random) {
    Commands commands{};
    for (const Snake& snake : game.snakes()) {
        for (int tries = 0; snake.alive() && tries < 12; ++tries) {
            commands[snake.id] = all_directions[random() % 4];
            if (game.predict_move(snake, commands[snake.id]).crash == Crash::none) break;
        }
    }
    return commands;
}

TEST(Battlesnake, ASnakeUncoilsInAnyDirection) {
    expect_battle("D R R", R"(
        .... .... .... ....
        .A.. .v.. .v.. ....
        .... .A.. .>A. .>>A
        .... .... .... ....)",
                  {{.growth = 2}});
}

TEST(Battlesnake, FoodCountsAtOnceAndHoldsTheTailOnTheNextStep) {
    const Game game = expect_battle("R R R", R"(
        >>A*.. .>>A.. .>>>A. ..>>>A
        ...... ...... ...... ......
        ...... ...... ...... ......
        ...... ...... ...... ......)",
                                    {{.health = 1}});
    EXPECT_EQ(game.snake(first_snake).condition.health, 98);
}

TEST(Battlesnake, ReversingHitsTheNeck) {
    const Game game = expect_battle("L", R"(
        >>A. ....
        .... ....
        .... ....
        .... ....)");
    EXPECT_THAT(crashes_of(game), ElementsAre(Crash::self));
    EXPECT_EQ(game.status(), Status::lost);
}

TEST(Battlesnake, AnyTailIsSafeUnlessItIsDoubled) {
    expect_battle("DR", R"(
        >>A... .>v...
        ..>>B. ..A>>B
        ...... ......
        ...... ......)");
    const Game game = expect_battle("DR", R"(
        >>A... ......
        ..>>B. ..>>>B
        ...... ......
        ...... ......)",
                                    {{}, {.growth = 1}});
    EXPECT_THAT(crashes_of(game), ElementsAre(Crash::other_snake, Crash::none));
    EXPECT_EQ(game.winner(), snake_id(1));
}

TEST(Battlesnake, TheLongerHeadWinsCountingCellsStillToCome) {
    const Game game = expect_battle("RL", R"(
        >>A.B<< ...B<<<
        ....... .......
        ....... .......
        ....... .......)",
                                    {{}, {.growth = 1}});
    EXPECT_THAT(crashes_of(game), ElementsAre(Crash::head_on, Crash::none));
}

TEST(Battlesnake, EqualHeadsBothDieAndTheFoodBetweenThemIsGone) {
    const Game game = expect_battle("RL", R"(
        >>A*B<< .......
        ....... .......
        ....... .......
        ....... .......)");
    EXPECT_THAT(crashes_of(game), ElementsAre(Crash::head_on, Crash::head_on));
    EXPECT_EQ(game.winner(), std::nullopt);
}

TEST(Battlesnake, HeadsThatSwapPlacesHitNecksWhateverTheirLength) {
    const Game game = expect_battle("RL", R"(
        >>>AB<< .......
        ....... .......
        ....... .......
        ....... .......)");
    EXPECT_THAT(crashes_of(game), ElementsAre(Crash::other_snake, Crash::other_snake));
}

TEST(Battlesnake, ASnakeThatLeavesTheBoardOrStarvesIsNoObstacle) {
    constexpr std::string_view film = R"(
        >>A.. .>v..
        .>>>B ..A..
        ..... .....
        ..... .....)";
    EXPECT_THAT(crashes_of(expect_battle("DR", film)), ElementsAre(Crash::none, Crash::wall));
    EXPECT_THAT(crashes_of(expect_battle("DD", film, {{}, {.health = 1}})),
                ElementsAre(Crash::none, Crash::starved));
}

TEST(Battlesnake, ASnakeThatHitsABodyIsStillAnObstacle) {
    const Game game = expect_battle("DL", R"(
        >>A.. .....
        .>>>B .....
        ..... .....
        ..... .....)");
    EXPECT_THAT(crashes_of(game), ElementsAre(Crash::other_snake, Crash::self));
}

TEST(Battlesnake, AHazardHurtsUnlessItHasFood) {
    constexpr std::string_view film = R"(
        ~~A<< ~A<<. A<<.. v<...
        ~~... ~~... ~~... A~...
        *~... *~... *~... *~...
        ~~... ~~... ~~... ~~...)";
    Game game = expect_battle("L L D", film, {{.health = 46}}, royale_rules);
    EXPECT_EQ(game.snake(first_snake).condition.health, 1);
    Game other = game;
    play(game, "D");
    EXPECT_EQ(game.snake(first_snake).condition.health, 100);
    play(other, "R");
    EXPECT_THAT(crashes_of(other), ElementsAre(Crash::hazard));
}

TEST(Battlesnake, AConstrictorNeverMovesItsTail) {
    const Game game = expect_battle("R R R D", R"(
        A... >A.. >>A. >>>A >>>v
        .... .... .... .... ...A
        .... .... .... .... ....
        .... .... .... .... ....)",
                                    {{.growth = 2}}, constrictor_rules);
    EXPECT_EQ(game.snake(first_snake).full_length(), 6);
    EXPECT_TRUE(new_battle(constrictor_rules, 1, 4).food().empty());
}

TEST(Battlesnake, FourSnakesStartAllAtCornersOrAllAtEdgesEachWithItsFood) {
    std::set<Cell> first_heads;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Game game = new_battle(battlesnake_rules, seed, 4);
        const auto from_centre = [&](Cell cell) {
            const Point p = game.maze().point(cell) - Point{6, 6};
            return Point{std::abs(p.x), std::abs(p.y)};
        };
        std::set<int> distances;
        auto food = game.food().begin();
        for (const Snake& snake : game.snakes()) {
            const Point head = from_centre(snake.head);
            distances.insert(head.x + head.y);
            const Point way = game.maze().way_between(snake.head, food->cell);
            EXPECT_EQ(std::abs(way.x * way.y), 1);
            const Point place = from_centre(food++->cell);
            EXPECT_TRUE((place.x == 5) != (place.y == 5)) << "seed " << seed;
            EXPECT_EQ(snake.full_length(), 3);
            EXPECT_EQ(snake.condition.health, 100);
        }
        EXPECT_THAT(distances, ElementsAre(testing::AnyOf(4, 8)));
        EXPECT_EQ(from_centre(food->cell), Point{});
        EXPECT_EQ(game.food().size(), 5U);
        first_heads.insert(game.snake(first_snake).head);
    }
    EXPECT_EQ(first_heads.size(), 8U);
}

TEST(Battlesnake, FoodIsToppedUpOrComesByChanceAndNeverBesideAHead) {
    std::mt19937 random(1);
    int chances = 0;
    int arrivals = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        for (Game game = new_battle(battlesnake_rules, seed, 3, 7); game.running();) {
            game.step(careful_commands(game, random));
            if (!game.running()) break;
            int new_foods = 0;
            game.events().each<Appeared>([&](const Appeared& food) {
                ++new_foods;
                for (const Snake& snake : game.snakes()) {
                    const Point way = game.maze().way_between(snake.head, food.item.cell);
                    EXPECT_TRUE(!snake.alive() || std::abs(way.x) + std::abs(way.y) > 1);
                }
            });
            ASSERT_FALSE(game.food().empty());
            ASSERT_LE(new_foods, 1);
            if (std::ssize(game.food()) == new_foods) continue;
            ++chances;
            arrivals += new_foods;
        }
    }
    ASSERT_GT(chances, 2000);
    EXPECT_NEAR(100.0 * arrivals / chances, 14, 2);
}

TEST(Battlesnake, RoyaleLosesALineEveryTwentyFiveStepsFromAnySide) {
    std::set<std::pair<int, int>> first_losses;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        std::mt19937 random(1);
        Game game = new_battle(royale_rules, seed, 1, 19);
        while (game.running() && game.steps() < 60) {
            const auto [corner, size] = game.safe_area();
            EXPECT_EQ(size.x + size.y, 38 - game.steps() / 25);
            if (game.steps() == 25) first_losses.emplace(corner.x + corner.y, size.x);
            game.step(careful_commands(game, random));
        }
    }
    EXPECT_EQ(first_losses.size(), 4U);
}

TEST(Battlesnake, TheBoardHoldsJustTheLivingBodiesWhateverIsPlayed) {
    std::mt19937 random(2);
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const int snakes = 1 + static_cast<int>(seed % max_snakes);
        const RuleSet& set =
            *std::array{&battlesnake_rules, &royale_rules, &constrictor_rules}.at(seed / 6 % 3);
        Game game({set.usual(),
                   std::make_shared<Maze>(
                       empty_field({4 + static_cast<int>(seed % 5), 7}, snakes, seed % 4 == 0)),
                   seed, snakes});
        while (game.running()) {
            Commands commands = careful_commands(game, random);
            if (random() % 8 == 0) commands[random() % snakes] = all_directions[random() % 4];
            game.step(commands);
            int cells = 0;
            for (Cell cell = 0; cell < game.maze().cell_count(); ++cell)
                cells += int{game.board().content(cell) == Content::snake};
            for (const Snake& snake : game.snakes()) {
                ASSERT_EQ(std::ssize(game.body(snake)), snake.length);
                if (snake.alive()) cells -= snake.length;
            }
            ASSERT_EQ(cells, 0) << "seed " << seed;
        }
    }
}

TEST(Battlesnake, TakesNoTwists) {
    serpiente::Setup setup = new_battle(battlesnake_rules, 1, 1).setup();
    setup.rules.twists = {TwistId::walls};
    EXPECT_THROW(Game{setup}, Error);
}

}  // namespace
}  // namespace serpiente
