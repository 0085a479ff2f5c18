// What must hold in every game with twists, checked after each step of many seeded games.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "core/field.hpp"
#include "core/twists/common/refusals.hpp"
#include "formats/recorder.hpp"
#include "formats/twist_list.hpp"
#include "pilot/pilot.hpp"
#include "play/playback.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

/// Each kind's items by their cell, as the lists have them.
std::map<Cell, Item> items_on_grid(const Game& game) {
    std::map<Cell, Item> items;
    for (const ItemKind kind : item_kinds) {
        for (const Item& item : game.board().items(kind)) {
            EXPECT_EQ(item.kind, kind);
            if (is_on_floor(kind)) {
                const Item* painted = game.board().floor_item_at(item.cell);
                EXPECT_TRUE(painted != nullptr && *painted == item);
                continue;
            }
            for (int i = 0; i < item.side * item.side; ++i) {
                const Cell cell = item.cell + game.maze().cell({i % item.side, i / item.side});
                EXPECT_TRUE(items.emplace(cell, item).second) << "two items share a cell";
            }
        }
    }
    return items;
}

void expect_grid_and_items_agree(const Game& game) {
    std::vector<Content> expected(game.maze().cell_count(), Content::empty);
    for (const auto& [cell, item] : items_on_grid(game)) {
        expected[cell] = is_obstacle(item.kind) ? Content::obstacle : Content::item;
        EXPECT_EQ(game.board().item_at(cell), item);
    }
    for (const Snake& snake : game.snakes()) {
        if (!snake.alive()) continue;
        const std::vector<Segment> body = game.body(snake);
        EXPECT_EQ(std::ssize(body), snake.length);
        for (int entered = body.front().track.entered; const Segment& part : body) {
            EXPECT_EQ(std::exchange(expected[part.cell], Content::snake), Content::empty);
            EXPECT_EQ(part.track.entered, entered--);
        }
        EXPECT_EQ(body.front().track.entered, game.steps() - snake.steps_stood);
    }
    for (Cell cell = 0; cell < expected.size(); ++cell) {
        if (!game.maze().tile(cell).is_floor()) continue;
        ASSERT_EQ(game.board().content(cell), expected[cell]);
    }
}

bool is_deadly(const Game& game, Cell cell) {
    return game.board().content(cell) == Content::obstacle ||
           (game.board().content(cell) == Content::item && game.board().item_at(cell).shields != 0);
}

/// The cells that the living heads can get to within so many steps.
std::set<Cell> reach_of_heads(const Game& game, int steps, auto is_open) {
    std::set<Cell> found;
    std::vector<Cell> edge;
    for (const Snake& snake : game.snakes()) {
        if (snake.alive()) edge.push_back(snake.head);
    }
    for (; steps > 0 && !edge.empty(); --steps) {
        for (const Cell cell : std::exchange(edge, {})) {
            for (const Direction direction : all_directions) {
                const Cell next = game.maze().next(cell, direction);
                if (is_open(next) && found.insert(next).second) edge.push_back(next);
            }
        }
    }
    return found;
}

void expect_nothing_deadly_came_near(const Game& game, const std::vector<bool>& was_deadly) {
    const auto is_floor = [&](Cell cell) { return game.maze().tile(cell).is_floor(); };
    for (const Cell cell : reach_of_heads(game, 3, is_floor))
        EXPECT_TRUE(was_deadly[cell] || !is_deadly(game, cell)) << "at cell " << cell;
}

/// No floor is cut off by obstacles, so whatever leads to an apple can be reached.
void expect_an_apple_can_be_had(const Game& game) {
    const Board& board = game.board();
    const auto is_open = [&](Cell cell) {
        const bool mirrored = game.has(TwistId::mirror) &&
                              board.content(game.maze().opposite(cell)) == Content::obstacle;
        return board.content(cell) < Content::wall && !mirrored;
    };
    const std::set<Cell> reach = reach_of_heads(game, max_foods, is_open);
    int free_cells = 0;
    for (Cell cell = 0; cell < game.maze().cell_count(); ++cell) {
        if (!board.is_food_cell(cell) || !is_open(cell)) continue;
        EXPECT_TRUE(reach.contains(cell)) << "cell " << cell << " is cut off";
        free_cells += int{board.is_free(cell)};
    }
    const auto leads_to_apple = [&](ItemKind kind) {
        return std::ranges::any_of(board.items(kind),
                                   [&](const Item& item) { return reach.contains(item.cell); });
    };
    if (free_cells > 12 && game.rules().food_size == 1) {
        EXPECT_TRUE(leads_to_apple(ItemKind::food) || leads_to_apple(ItemKind::key) ||
                    leads_to_apple(ItemKind::crate));
    }
}

/// Plays with pilots that now and then slip, checking as it goes, and then replays the recording.
void check_game(const Setup& setup, int steps) {
    SCOPED_TRACE(fmt::format("{} for {} snakes, seed {}", format_twists(setup.rules.twists),
                             setup.snakes, setup.seed));
    Game game(setup);
    Recorder recorder(game);
    std::vector<std::unique_ptr<Pilot>> pilots(setup.snakes);
    for (int i = 0; i < setup.snakes; ++i)
        pilots[i] = i == 0 ? make_autopilot() : make_rival(static_cast<Strength>(i % 3), i);

    std::mt19937 slips(setup.seed);
    std::vector<bool> was_deadly(game.maze().cell_count());
    while (game.running() && !testing::Test::HasFailure()) {
        expect_grid_and_items_agree(game);
        // The slower checks are made only when the items have changed.
        if (game.steps() == 0 || !game.events().all().empty()) {
            expect_nothing_deadly_came_near(game, was_deadly);
            bool changed = game.steps() == 0;
            game.events().each<Appeared>(
                [&](const Appeared& e) { changed |= !is_on_floor(e.item.kind); });
            if (changed) expect_an_apple_can_be_had(game);
        }
        for (Cell cell = 0; cell < was_deadly.size(); ++cell)
            was_deadly[cell] = is_deadly(game, cell);
        if (game.steps() == steps) break;

        Commands commands = next_commands(pilots, game);
        const Direction slip = all_directions[slips() % 4];
        const Snake& first = game.snake(first_snake);
        if (first.alive() && slips() % 8 == 0 &&
            (game.has(TwistId::zen) || game.predict_move(first, slip).crash == Crash::none))
            commands[first_snake] = slip;
        game.step(commands);
        recorder.record_step(game);
    }
    EXPECT_TRUE(!game.has(TwistId::zen) || std::ranges::all_of(game.snakes(), &Snake::alive));

    recorder.record_check(game);
    const Recording recording = parse_recording(format_header({setup}) + recorder.take(), "it");
    EXPECT_EQ(recording.header.setup.rules, setup.rules);
    EXPECT_EQ(play_through(recording).checksum(), game.checksum());
}

Setup on_field(TwistSet twists, std::uint64_t seed, bool wraps = false) {
    return {{.growth = 2, .twists = twists},
            std::make_shared<Maze>(empty_field({11, 9}, 2, wraps)),
            seed};
}

/// More seeds can be asked for, as with the monkey.
std::uint64_t twist_seeds() {
    const char* asked = std::getenv("SERPIENTE_TWIST_SEEDS");
    return asked != nullptr ? std::stoull(asked) : 1;
}

TEST(TwistProperties, HoldForEachTwistAloneAndAgainstRivals) {
    for (const TwistId twist : all_twists) {
        for (std::uint64_t seed = 0; seed < twist_seeds(); ++seed) {
            check_game(on_field({twist}, seed), 400);
            check_game(on_field({twist}, seed + 1, /*wraps=*/true), 200);
            auto match = on_field({twist}, seed);
            match.snakes = match.rules.foods = 2;
            if (twist != TwistId::mirror) check_game(match, 150);
        }
    }
}

TEST(TwistProperties, HoldForEveryPair) {
    for (const TwistId first : all_twists) {
        for (const TwistId second : all_twists) {
            if (first >= second || find_clash({first, second})) continue;
            const TwistSet pair{first, second};
            for (std::uint64_t seed = 0; seed < twist_seeds(); ++seed)
                check_game(on_field(pair, pair.bits + seed, seed % 3 == 1), 100);
        }
    }
}

TEST(TwistProperties, HoldForRandomLargerSetsInMazes) {
    const std::array mazes{"twin-gates", "five-rooms", "undertow", "bullring", "catacombs"};
    std::mt19937 random(13);
    for (std::uint64_t played = 0; played < 20 * twist_seeds();) {
        serpiente::Setup setup{rule_sets[random() % rule_sets.size()]->usual(),
                               find_maze(mazes[random() % mazes.size()], {}).file.maze, random()};
        setup.snakes =
            1 + static_cast<int>(random() % std::min<std::size_t>(3, setup.maze->starts().size()));
        setup.rules.foods = 1 + static_cast<int>(random() % 4);
        for (int tries = 4 + static_cast<int>(random() % 20); tries > 0; --tries) {
            auto more = setup;
            more.rules.twists = setup.rules.twists.with(all_twists[random() % all_twists.size()]);
            if (!find_refusal(more)) setup = more;
        }
        if (std::ranges::distance(setup.rules.twists.members()) < 3) continue;
        check_game(setup, 100);
        ++played;
    }
}

TEST(TwistProperties, HoldUntilATinyBoardIsFull) {
    for (const TwistId twist : all_twists) {
        for (std::uint64_t seed = 0; seed < twist_seeds(); ++seed) {
            const TwistSet twists = TwistSet{twist}.with(TwistId::zen, twist != TwistId::mines);
            check_game({{.foods = 3, .twists = twists},
                        std::make_shared<Maze>(empty_field({6, 4}, 2)),
                        seed},
                       300);
        }
    }
}

TEST(TwistProperties, AtMostOnePairInTenIsRefused) {
    int pairs = 0;
    int refused = 0;
    for (const TwistId first : all_twists) {
        for (const TwistId second : all_twists) {
            pairs += int{first < second};
            refused += int{first < second && find_clash({first, second})};
        }
    }
    EXPECT_EQ(pairs, 153);
    EXPECT_EQ(refused, 8);
}

}  // namespace
}  // namespace serpiente
