#include <gtest/gtest.h>

#include <set>

#include "core/field.hpp"
#include "draw/board_picture.hpp"
#include "draw/smooth/style.hpp"
#include "draw/xray/xray_marks.hpp"
#include "play/timeline.hpp"
#include "store/saved_games.hpp"
#include "store/themes.hpp"
#include "support/driver.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

Timeline golden_timeline(const std::string& name) {
    return Timeline(
        load_recording(SERPIENTE_SOURCE "/tests/golden/samples/" + name + ".replay").recording);
}

Rect difference(const Image& a, const Image& b) {
    Rect area;
    if (a == b) return area;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            if (a.at(x, y) != b.at(x, y)) area = area | Rect{x, y, 1, 1};
        }
    }
    return area;
}

bool is_snake(Color c) { return c.blue() > c.green() + 40; }
bool is_apple(Color c) { return c.red() > c.green() + 80 && c.red() > c.blue() + 80; }

class PaintingOnlyWhatChanged
    : public testing::TestWithParam<std::tuple<std::string, std::string, bool>> {};

TEST_P(PaintingOnlyWhatChanged, GivesTheSamePictureAsPaintingEverything) {
    const auto [theme, sample, xray] = GetParam();
    Timeline timeline = golden_timeline(sample);
    BoardPicture partly(theme, 470, 400);
    BoardPicture wholly(theme, 470, 400);
    Game game = timeline.at(timeline.steps() - 70);
    Game ghost = timeline.at(timeline.steps() - 79);

    const std::vector<std::string> names{"Ana", "Boa", "Cobra", "Dragón", "Eva", "Fer"};
    std::vector<Cell> route;

    TimePoint now{};
    for (int frame = 0; frame < 3 * 76; ++frame, now += 43ms) {
        if (frame % 3 == 0) {
            timeline.advance(game);
            timeline.advance(ghost);
            route.clear();
            for (Game ahead = game; route.size() < 9;
                 route.push_back(ahead.snake(first_snake).head))
                timeline.advance(ahead);
        }
        const bool moving = game.running() && frame % 40 < 30;
        const Scene scene{.game = &game,
                          .ghosts = {game.snakes().size() == 1 ? &ghost : nullptr},
                          .progress = moving ? 0.1F + 0.37F * real(frame % 3) : 1,
                          .moving = moving,
                          .names = names,
                          .route = frame % 90 < 60 ? route : std::span<const Cell>(),
                          .xray = xray && frame % 100 < 90,
                          .queued_turns = {all_directions.at(frame / 2 % 4)},
                          .landscape = static_cast<Landscape>(frame / 29)};
        partly.show(scene, now);
        wholly.renderer.invalidate();
        wholly.show(scene, now);
        const Rect wrong = difference(partly.image, wholly.image);
        ASSERT_TRUE(wrong.empty()) << "frame " << frame << " differs at " << wrong.x << ','
                                   << wrong.y << ' ' << wrong.w << 'x' << wrong.h;
    }
}

INSTANTIATE_TEST_SUITE_P(Themes, PaintingOnlyWhatChanged,
                         testing::Combine(testing::Values("garden", "pixel"),
                                          testing::Values("classic", "xsnake", "six-snakes", "win",
                                                          "crowded", "two-way-portals",
                                                          "one-way-portals"),
                                          testing::Values(false)));

INSTANTIATE_TEST_SUITE_P(Xray, PaintingOnlyWhatChanged,
                         testing::Values(std::tuple("garden", "classic", true),
                                         std::tuple("xsnake", "xsnake", true),
                                         std::tuple("pixel", "six-snakes", true)));

TEST(Board, TheXrayMarksTheFifthBitInGoldAndGoesWithoutATrace) {
    Game game(lane_match().header.setup);
    play(game, "R R R");
    const auto is_gold = [](Color c) { return c == xray_color::fifth_bit; };
    BoardPicture shown("pixel");
    shown.show({.game = &game});
    const Image plain = shown.image;
    shown.show({.game = &game, .xray = true});
    EXPECT_TRUE(std::ranges::any_of(shown.cell({5, 3}).pixels(), is_gold));
    EXPECT_TRUE(std::ranges::none_of(shown.cell({4, 3}).pixels(), is_gold));
    EXPECT_EQ(area_of(shown.show({.game = &game, .xray = true})), 0);
    shown.show({.game = &game});
    EXPECT_TRUE(shown.image == plain);
}

TEST(Board, XSnakesWindowIsJustItsFieldAndAStripOfFortyPixels) {
    const Game game(
        {.rules = xsnake_rules.usual(), .maze = std::make_shared<Maze>(empty_field({78, 38}))});
    for (const int cell : {12, 16}) {
        const PageLayout layout =
            lay_out_page({.body = GameBody{.fills_window = true}}, {.game = &game},
                         {{0, 0, 80 * cell, 40 * cell + 40}}, load_theme("xsnake", {}));
        EXPECT_EQ(layout.grid.area(), (Rect{0, 0, 80 * cell, 40 * cell}));
        EXPECT_EQ(layout.hud, (Rect{0, 40 * cell, 80 * cell, 40}));
    }
}

TEST(Board, IsWholeAndInSquareCellsInAnyWindow) {
    for (const std::string_view theme : built_in_themes) {
        for (const Point floor : {Point{4, 4}, Point{24, 16}, Point{78, 38}, Point{10, 200}}) {
            for (const Point window : {Point{600, 440}, Point{700, 1100}, Point{1920, 1080}}) {
                const Game game({.maze = std::make_shared<Maze>(empty_field(floor))});
                BoardPicture shown(std::string(theme), window.x, window.y);
                shown.show({.game = &game});
                const Rect board = shown.renderer.grid().area();
                EXPECT_EQ(board & shown.image.bounds(), board) << theme;
                EXPECT_EQ(board.w * game.maze().height(), board.h * game.maze().width());
            }
        }
    }
}

TEST(Board, APixelStepRepaintsAFewCellsWhateverTheLength) {
    Timeline timeline = golden_timeline("pure");
    Game game = timeline.at(timeline.steps() - 20);
    ASSERT_GT(game.snake(first_snake).length, 20);
    BoardPicture shown("pixel");
    shown.show({.game = &game});
    EXPECT_EQ(area_of(shown.show({.game = &game})), 0);

    timeline.advance(game);
    int on_board = 0;
    const Damage damage = shown.show({.game = &game});
    for (const Rect part : damage.parts()) on_board += (part & shown.renderer.grid().area()).area();
    EXPECT_GE(on_board, 4 * shown.renderer.grid().rect({}).area());
    EXPECT_LE(on_board, 9 * shown.renderer.grid().rect({}).area());
}

TEST(Smooth, TheSnakeGlidesIntoTheCellThatTheRulesHaveMovedItTo) {
    Game game = game_of(pure_rules.usual(), R"(
        ......*
        .oo>...
        .......
        .......)");
    BoardPicture shown("garden");
    shown.show({.game = &game});
    play(game, ".");
    const Vec snout{4.3F, 1.2F};
    const Vec old_tail{1.1F, 1};

    shown.show({.game = &game, .progress = 0, .moving = true});
    EXPECT_FALSE(is_snake(shown.at(snout)));
    EXPECT_TRUE(is_snake(shown.at(old_tail)));
    shown.show({.game = &game, .progress = 0.5F, .moving = true});
    EXPECT_TRUE(is_snake(shown.at(snout - Vec{0.5F, 0})));
    EXPECT_FALSE(is_snake(shown.at(snout)));
    shown.show({.game = &game, .progress = 1, .moving = true});
    EXPECT_TRUE(is_snake(shown.at(snout)));
    EXPECT_FALSE(is_snake(shown.at(old_tail)));
}

TEST(Smooth, ASnakeCrossingAnEdgeIsSeenOnBothSides) {
    Game game = game_of(pure_rules.usual(), R"(
        ..*...
        ...oo>
        ......
        ......)");
    BoardPicture shown("garden");
    shown.show({.game = &game});
    play(game, ".");
    shown.show({.game = &game, .progress = 0.45F, .moving = true});
    EXPECT_TRUE(is_snake(shown.at({5.05F, 1.15F})));
    EXPECT_TRUE(is_snake(shown.at({-0.28F, 1.2F})));
}

TEST(Smooth, FoodStaysUntilTheMouthReachesIt) {
    Game game = game_of(pure_rules.usual(), R"(
        .......
        oo>*...
        .......
        .......)");
    BoardPicture shown("garden");
    shown.show({.game = &game});
    play(game, ".");
    const Vec next_apple = Vec::of(game.maze().point(game.food().front().cell));

    shown.show({.game = &game, .progress = 0.1F, .moving = true}, TimePoint(13ms));
    EXPECT_TRUE(is_apple(shown.at({3.2F, 1})));
    EXPECT_FALSE(is_apple(shown.at(next_apple)));
    shown.show({.game = &game, .progress = 0.9F, .moving = true}, TimePoint(117ms));
    shown.show({.game = &game}, TimePoint(2s));
    EXPECT_TRUE(is_apple(shown.at(next_apple)));
}

TEST(Smooth, ATurnShowsInTheHeadOnTheVeryNextFrame) {
    LiveGame live_game(Game({.maze = std::make_shared<Maze>(empty_field({10, 10}))}), {});
    BoardPicture shown("garden");
    live_game.steer(first_snake, Direction::right, TimePoint(0ms));
    shown.show(live_game.scene(TimePoint(100ms)), TimePoint(100ms));
    const Point head = live_game.game().maze().point(live_game.game().snake(first_snake).head);
    const Image straight = shown.cell(head);

    live_game.steer(first_snake, Direction::up, TimePoint(100ms));
    shown.show(live_game.scene(TimePoint(100ms)), TimePoint(100ms));
    const Rect changed = difference(straight, shown.cell(head));
    EXPECT_GT(changed.area(), straight.bounds().area() / 3);
}

TEST(Smooth, ComesToRestWithinThreeSecondsOfTheEnd) {
    for (const char* sample : {"classic", "win", "six-snakes"}) {
        Timeline timeline = golden_timeline(sample);
        Game game = timeline.at(timeline.steps() - 1);
        BoardPicture shown("garden");
        shown.show({.game = &game});
        timeline.advance(game);
        shown.show({.game = &game}, TimePoint(1s));
        EXPECT_TRUE(shown.renderer.animating()) << sample;
        shown.show({.game = &game}, TimePoint(3900ms));
        EXPECT_FALSE(shown.renderer.animating()) << sample;
        EXPECT_EQ(area_of(shown.show({.game = &game}, TimePoint(5s))), 0) << sample;
    }
}

TEST(Smooth, ReducedMotionStopsShakeAndParticles) {
    for (const char* sample : {"classic", "win"}) {
        for (const bool reduced : {false, true}) {
            Timeline timeline = golden_timeline(sample);
            Game game = timeline.at(timeline.steps() - 1);
            BoardPicture shown("garden");
            shown.show({.game = &game}, TimePoint(0s), reduced);
            timeline.advance(game);
            shown.show({.game = &game}, TimePoint(1s), reduced);
            shown.show({.game = &game}, TimePoint(1210ms), reduced);
            const Image soon_after = shown.image;
            shown.show({.game = &game}, TimePoint(9s), reduced);
            EXPECT_EQ(soon_after == shown.image, reduced) << sample;
        }
    }
}

/// Where a cell is lighter or darker than the one next to it: all that is left without colour.
std::vector<bool> pattern_of(const Image& cell) {
    const auto grey = [&](int x, int y) {
        return static_cast<int>(cell.at(x, y).red() + cell.at(x, y).green() + cell.at(x, y).blue());
    };
    std::vector<bool> edges;
    for (int y = cell.height() / 4; y < cell.height() * 3 / 4; ++y) {
        for (int x = 1; x < cell.width(); ++x) {
            edges.push_back(
                std::abs(grey(x, y) - grey(x - 1, y)) + std::abs(grey(x, y) - grey(x, y - 1)) > 60);
        }
    }
    return edges;
}

TEST(ColourBlindness, EverySnakeHasItsOwnPatternInEveryTheme) {
    const auto maze = maze_of(R"(
        oo>...
        ......
        oo>...
        ......
        oo>...
        ......
        oo>...
        ......
        oo>...
        ......
        oo>...
        ......)");
    const Game game({.maze = maze, .snakes = 6});
    for (const std::string_view theme : built_in_themes) {
        BoardPicture shown{std::string(theme), 800, 800};
        shown.show({.game = &game});
        std::set<std::vector<bool>> patterns;
        for (int y = 0; y < 12; y += 2) patterns.insert(pattern_of(shown.cell({1, y})));
        EXPECT_EQ(patterns.size(), 6U) << theme;
    }
}

}  // namespace
}  // namespace serpiente
