// What a scene adds to the bare game: fields, names, a route, and the looks of special moments.

#include <gtest/gtest.h>

#include "core/field.hpp"
#include "draw/board_picture.hpp"
#include "store/assets.hpp"
#include "store/themes.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

int count_in(const Image& image, auto wanted) {
    return static_cast<int>(std::ranges::count_if(image.pixels(), wanted));
}

bool is_gold(Color c) { return c.red() > 240 && c.green() > 190 && c.blue() < 160; }

Game open_game(Rules rules = pure_rules.usual(), Point floor = {12, 8}) {
    return Game({.rules = rules, .maze = std::make_shared<Maze>(empty_field(floor))});
}

TEST(Gauges, TheClockCountsDownToAStepLimit) {
    Game game = open_game({.step_ms = 1500, .step_limit = 8});
    const auto clock = [&] {
        const HudField field = hud_fields({.game = &game}).at(2);
        return std::pair(field.text, field.lit);
    };
    EXPECT_EQ(clock(), std::pair(std::string("0:12"), false));
    play(game, ".");
    EXPECT_EQ(clock(), std::pair(std::string("0:11"), false));
    play(game, ".");
    EXPECT_EQ(clock(), std::pair(std::string("0:09"), true));
}

TEST(Gauges, TheLeadOverAGhostIsAlwaysSigned) {
    const Game start = game_of(pure_rules.usual(), "......\noo>*..\n......\n......");
    for (const auto& [lead, text] : {std::pair(1, "+1"), {0, "+0"}, {-1, "-1"}}) {
        EXPECT_EQ(hud_fields({.game = &start, .ghosts = {&start}, .lead = lead}).back().text, text);
    }
}

TEST(Gauges, AreReadOnceAStepButASprintsClockOnEveryFrame) {
    Game game = open_game();
    Renderer renderer(load_theme("garden", {}));
    Image window(640, 400);
    const auto repaints_panel = [&](float progress, Scene scene) {
        scene.game = &game;
        scene.progress = progress;
        const Damage damage = renderer.render(window.canvas(), {.body = GameBody{}}, 0, scene, {});
        return std::ranges::any_of(damage.parts(),
                                   [&](Rect part) { return part.touches(renderer.layout().hud); });
    };
    repaints_panel(0.1F, {.best = 5});
    EXPECT_FALSE(repaints_panel(0.2F, {.best = 6}));
    EXPECT_TRUE(repaints_panel(0.2F, {.best = 6}));
    play(game, ".");
    EXPECT_TRUE(repaints_panel(0.3F, {.best = 7}));

    repaints_panel(0.4F, {.sprint = SprintClock{.time = 100}});
    EXPECT_TRUE(repaints_panel(0.5F, {.sprint = SprintClock{.time = 200}}));
}

TEST(Parts, OweNothingToThePixelsThatWereThere) {
    for (const std::string_view theme : built_in_themes) {
        Game game = game_of(pure_rules.usual(), "........\noo>*....\n........\n........");
        BoardPicture whole{std::string(theme)};
        for (int frame = 0; frame < 12; ++frame) {
            if (frame % 3 == 0) play(game, ".");
            const Scene scene{.game = &game, .progress = real(frame % 3) / 3, .moving = true};
            const Damage damage = whole.show(scene, TimePoint{} + frame * 40ms);
            for (const Rect part : damage.parts()) {
                Image alone(part.w, part.h);
                alone.canvas().fill(alone.bounds(), rgb(0xFF00FF));
                whole.renderer.paint(alone.canvas().scrolled(part.corner()));
                EXPECT_TRUE(alone == whole.image.part(part)) << theme << ", frame " << frame;
            }
        }
    }
}

TEST(Icons, TheGhostHasAPictureOfItsOwnInEveryTheme) {
    for (const std::string_view name : built_in_themes) {
        const Theme theme = load_theme(std::string(name), {});
        const auto outline = [&](Icon icon) {
            Image image(32, 32);
            image.canvas().fill(image.bounds(), rgb(0x808080));
            theme.view->paint_icon(image.canvas(), image.bounds(), icon);
            return count_in(image, [](Color c) { return c != rgb(0x808080); });
        };
        EXPECT_GT(outline(Icon::ghost), 300) << name;
        EXPECT_NE(outline(Icon::ghost), outline(Icon::length)) << name;
    }
}

TEST(Icons, TheExtraOfASheetIsAFreshOne) {
    Image icon(16, 16);
    load_theme("pixel", {}).view->paint_icon(icon.canvas(), icon.bounds(), Icon::extra);
    EXPECT_TRUE(icon == decode_image(asset("themes/pixel.png"))->part({0, 16, 16, 16}));
}

TEST(Names, AreByTheHeadsUntilPlayIsUnderWay) {
    const std::vector<std::string> names{"Ana", "Boa"};
    for (const std::string_view theme : built_in_themes) {
        Game game({.maze = maze_of("oo>.......\n..........\n..........\n..........\n"
                                   "oo>.......\n..........\n..........\n.........."),
                   .snakes = 2});
        const auto tagged = [&](bool moving) {
            BoardPicture with{std::string(theme)};
            BoardPicture without{std::string(theme)};
            with.show({.game = &game, .moving = moving, .names = names});
            without.show({.game = &game, .moving = moving});
            const Point above = game.maze().point(game.snake(snake_id(1)).head) - Point{0, 1};
            return with.cell(above) != without.cell(above);
        };
        EXPECT_TRUE(tagged(true)) << theme;
        while (game.steps() < 24) game.step({});
        EXPECT_FALSE(tagged(true)) << theme;
        EXPECT_TRUE(tagged(false)) << theme;
    }
}

TEST(Route, FollowsTheSnakeOverEdgesAndThroughPortalsAndMarksNoOtherCell) {
    const Game game({.maze = maze_of("..........\n"
                                     ".....oo>..\n"
                                     "..........\n"
                                     "A.....A...\n"
                                     "..........\n"
                                     "..........")});
    std::vector<Cell> route;
    using enum Direction;
    for (const Direction way : {right, right, right, down, down, right})
        route.push_back(
            game.maze().next(route.empty() ? game.snake(first_snake).head : route.back(), way));
    ASSERT_EQ(game.maze().point(route.back()), (Point{7, 4}));

    for (const std::string_view theme : built_in_themes) {
        BoardPicture with{std::string(theme)};
        BoardPicture without{std::string(theme)};
        with.show({.game = &game, .route = route});
        without.show({.game = &game});
        for (Cell cell = 0; cell < game.maze().cell_count(); ++cell) {
            if (cell == game.snake(first_snake).head || cell == game.food().front().cell) continue;
            const Point p = game.maze().point(cell);
            EXPECT_EQ(with.cell(p) != without.cell(p), std::ranges::count(route, cell) == 1)
                << theme << ' ' << p.x << ',' << p.y;
        }
    }
}

TEST(Smooth, ALongSnakeHasItsPatternAllTheWayDown) {
    Game game = open_game({.foods = 200, .growth = 100}, {20, 14});
    play(game, "R R R R R R R U");
    for (int row = 0; row < 5; ++row) {
        for (int i = 0; i < 12; ++i) play(game, row % 2 == 0 ? "L" : "R");
        play(game, "U");
    }
    ASSERT_TRUE(game.running());
    BoardPicture shown("garden", 1600, 1200);
    shown.show({.game = &game});
    const std::vector<Segment> body = game.body(game.snake(first_snake));
    ASSERT_GT(body.size(), 60U);
    for (std::size_t i = 2; i + 1 < body.size(); ++i)
        EXPECT_GT(count_in(shown.cell(game.maze().point(body[i].cell)), is_gold), 20) << i;
}

TEST(Smooth, AHeadComesOutOfAnExitOnlyWhenItHasGoneIntoThePortal) {
    Game game({.maze = maze_of("oo>A....\n........\n........\n....a...\n........\n........")});
    BoardPicture shown("garden");
    shown.show({.game = &game, .own = {}});  // With no arrow on the exit.
    const Image bare = shown.cell({4, 3});
    play(game, ".");
    ASSERT_EQ(game.maze().point(game.snake(first_snake).head), (Point{4, 3}));
    shown.show({.game = &game, .progress = 0.45F, .moving = true});
    EXPECT_TRUE(shown.cell({4, 3}) == bare);
    shown.show({.game = &game, .progress = 0.8F, .moving = true});
    EXPECT_FALSE(shown.cell({4, 3}) == bare);
}

/// Whether anything is still going on, a moment after the snake has eaten at this pace.
bool bursts_when_steps_take(Duration period) {
    Game game = game_of(pure_rules.usual(), "........\n........\noo>.*...\n........");
    BoardPicture shown("garden");
    BoardPicture calm("garden");
    for (int step = 0; step < 3; ++step) {
        if (step > 0) play(game, ".");
        shown.show({.game = &game, .moving = true}, TimePoint(step * period));
        calm.show({.game = &game, .moving = true}, TimePoint(step * period), true);
    }
    return shown.cell({4, 1}) != calm.cell({4, 1});
}

TEST(Smooth, StepsTooFastToFollowMakeNoBursts) {
    EXPECT_TRUE(bursts_when_steps_take(40ms));
    EXPECT_FALSE(bursts_when_steps_take(16ms));
}

TEST(Smooth, ABurstNeverCoversTheFace) {
    Game game = game_of(pure_rules.usual(), "........\n........\noo>*....\n........");
    BoardPicture shown("garden");
    shown.show({.game = &game});
    play(game, ".");
    const auto face_at = [&](Duration time) {
        shown.show({.game = &game}, TimePoint(time));
        return shown.image.part(
            shown.renderer.grid().rect({3, 2}).grown(-shown.renderer.grid().cell / 4));
    };
    const Image at_once = face_at(1s);
    for (const Duration time : {1020ms, 1100ms, 1300ms, 3000ms})
        EXPECT_TRUE(face_at(time) == at_once);
}

TEST(Board, ConfettiFallsOnlyForAPersonsWin) {
    for (const int people : {1, 2}) {
        Game game({.maze = maze_of("oo>#....\n........\n........\noo>....."), .snakes = 2});
        const Scene scene{.game = &game, .own = first_snakes(people)};
        BoardPicture shown("garden");
        shown.show(scene);
        game.step({});
        ASSERT_EQ(game.winner(), snake_id(1));
        shown.show(scene, TimePoint(1s));
        shown.show(scene, TimePoint(2200ms));
        const Image soon_after = shown.image;
        shown.show(scene, TimePoint(20s));
        EXPECT_EQ(soon_after != shown.image, people == 2);
    }
}

TEST(Board, AWinnerIsCrownedEvenIfTheLastStepsWereSkipped) {
    for (const char* theme : {"garden", "pixel"}) {
        Game game = game_of({.goal = 1}, "........\n........\noo>..*..\n........");
        BoardPicture shown(theme);
        shown.show({.game = &game});
        EXPECT_EQ(count_in(shown.cell({5, 1}), is_gold), 0) << theme;
        play(game, ". . .");
        shown.show({.game = &game}, TimePoint(1s));
        EXPECT_GT(count_in(shown.cell({5, 1}), is_gold), 20) << theme;
        EXPECT_EQ(shown.renderer.animating(), theme == std::string("garden"));
    }
}

TEST(Board, AnAppleIsLargerThanItsCellWhereCellsAreTiny) {
    const Game game = open_game(pure_rules.usual(), {90, 64});
    for (const char* theme : {"garden", "pixel"}) {
        BoardPicture shown(theme, 1280, 800);
        shown.show({.game = &game});
        const Rect cell = shown.renderer.grid().rect(game.maze().point(game.food().front().cell));
        const auto is_red = [](Color c) { return c.red() > c.green() + 60; };
        EXPECT_GT(count_in(shown.image.part(cell.grown(cell.w)), is_red), cell.area() * 3 / 4)
            << theme;
    }
}

}  // namespace
}  // namespace serpiente
