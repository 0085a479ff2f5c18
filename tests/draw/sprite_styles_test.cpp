#include <gtest/gtest.h>

#include "core/field.hpp"
#include "draw/board_picture.hpp"
#include "draw/sprites/portal_trails.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

/// Collects samples that a theme paints, and expects each to be unlike the others.
class Samples {
public:
    void expect_new(std::string_view name, auto paint) {
        Image image = painted(paint);
        EXPECT_EQ(std::ranges::count(seen_, image), 0) << name;
        seen_.push_back(std::move(image));
    }

    static Image painted(auto paint) {
        Image image(48, 16);
        paint(image.canvas(), image.bounds());
        return image;
    }

private:
    std::vector<Image> seen_;
};

int pixels_that_differ(const Image& a, const Image& b) {
    int count = 0;
    for_each_point(a.bounds(), [&](Point p) { count += int{a.at(p) != b.at(p)}; });
    return count;
}

class StylesInSprites : public testing::TestWithParam<std::string> {};

TEST_P(StylesInSprites, EveryOptionLooksDifferent) {
    const Theme theme = load_built_in_theme(GetParam());
    Samples samples;
    const auto add = [&](std::string_view name, SnakeStyle style) {
        samples.expect_new(name, [&](Canvas canvas, Rect area) {
            theme.view->paint_style_swatch(canvas, area, style);
        });
    };
    add("usual", {});
    // A theme's own art is already as plain as it can be made.
    for (std::size_t i = GetParam() == "xsnake" ? 2 : 1; i < snake_pattern_names.size(); ++i)
        add(snake_pattern_names[i], {.pattern = static_cast<SnakePattern>(i)});
    for (std::size_t i = 1; GetParam() != "lcd" && i < snake_color_names.size(); ++i)
        add(snake_color_names[i], {static_cast<SnakeColor>(i)});
    for (std::size_t i = 0; i < fruit_names.size(); ++i) {
        samples.expect_new(fruit_names[i], [&](Canvas canvas, Rect area) {
            theme.view->paint_fruit(canvas, area, static_cast<Fruit>(i));
        });
    }
}

TEST_P(StylesInSprites, AChangeOfStyleIsPaintedAndLeavesNoTrace) {
    const Game game = game_of({}, "......\noo>.*.\n......\n......");
    const Scene styled{.game = &game,
                       .style = {SnakeColor::ruby, SnakePattern::hearts, Fruit::pineapple}};
    BoardPicture fresh(GetParam());
    fresh.show(styled);
    BoardPicture shown(GetParam());
    shown.show({.game = &game});
    const Image usual = shown.image;
    for (const Point cell : {Point{1, 1}, Point{4, 1}})
        EXPECT_FALSE(shown.cell(cell) == fresh.cell(cell));
    shown.show(styled);
    EXPECT_TRUE(shown.image == fresh.image);
    shown.show({.game = &game});
    EXPECT_TRUE(shown.image == usual);
}

TEST_P(StylesInSprites, ADeadSnakeIsOnlyAnOutlineWhileOthersPlayOn) {
    Game game = game_of({}, R"(
        .oo>#...
        ........
        oo>.....
        oo>....*)");
    BoardPicture shown(GetParam());
    shown.show({.game = &game});
    const Image floor = shown.cell({6, 0});
    EXPECT_GT(pixels_that_differ(shown.cell({2, 0}), floor), floor.bounds().area() / 2);
    play(game, "...");
    ASSERT_TRUE(game.running());
    shown.show({.game = &game});
    const int covered = pixels_that_differ(shown.cell({2, 0}), floor);
    EXPECT_GT(covered, floor.bounds().area() / 20);
    EXPECT_LT(covered, floor.bounds().area() / 5);
}

TEST_P(StylesInSprites, AHeadIsLargerThanItsCellOn80By40UnlessItIsAnOriginal) {
    const Game game({.maze = std::make_shared<Maze>(empty_field({78, 38})), .seed = 1});
    const Point above = game.maze().point(game.snake(first_snake).head) - Point{0, 1};
    for (const bool as_published : {false, true}) {
        BoardPicture shown(GetParam(), 1400, 800);
        shown.show({.game = &game, .as_published = as_published});
        EXPECT_EQ(shown.cell(above) == shown.cell(above - Point{0, 2}), as_published);
    }
}

INSTANTIATE_TEST_SUITE_P(Themes, StylesInSprites, testing::Values("pixel", "lcd", "xsnake"));

TEST(SpriteSnakes, InLcdAnyTwoDifferInAQuarterOfTheirDotsWhateverThePlayerChose) {
    const Game game = game_of({}, "......\noo>.*.\n......\n......");
    for (const SnakePattern chosen :
         {SnakePattern::usual, SnakePattern::bands, SnakePattern::spots}) {
        const Theme theme = load_built_in_theme("lcd");
        Damage damage({0, 0, 48, 32});
        theme.view->update({{.game = &game, .style = {.pattern = chosen}}, {{}, {6, 4}, 8}},
                           damage);
        std::vector<Image> bodies;
        for (int snake = 0; snake < max_snakes; ++snake) {
            const Image body = Samples::painted([&](Canvas canvas, Rect area) {
                                   theme.view->paint_swatch(canvas, area, snake_id(snake));
                               }).part({8, 0, 16, 16});
            for (const Image& other : bodies)
                EXPECT_GE(pixels_that_differ(body, other), 64) << snake;
            bodies.push_back(body);
        }
    }
}

TEST(SpriteSnakes, TheOneWhoseColourThePlayerChoseTurnsGreen) {
    const Game game = game_of({}, "......\noo>.*.\n......\n......");
    const Theme theme = load_built_in_theme("pixel");
    const Color green = theme.view->color_of(first_snake);
    Damage damage({0, 0, 48, 32});
    theme.view->update({{.game = &game, .style = {SnakeColor::orange}}, {{}, {6, 4}, 8}}, damage);
    EXPECT_EQ(theme.view->color_of(snake_id(1)), green);
    EXPECT_GT(theme.view->color_of(first_snake).red(), 240U);
}

TEST(PortalTrails, LeadFromEachEntranceTowardsItsOtherEnd) {
    const auto trails = portal_trails(TileGrid({"a...A.", "......", "BB..BB", "BB..BB"}));
    ASSERT_EQ(trails.size(), 3U);
    const auto expect_trail = [](const PortalTrail& trail, int letter, Vec start, float way) {
        EXPECT_EQ(trail.letter, letter);
        EXPECT_FLOAT_EQ(trail.start.x, start.x);
        EXPECT_FLOAT_EQ(trail.start.y, start.y);
        EXPECT_FLOAT_EQ(trail.way.x, way);
    };
    expect_trail(trails[0], 0, {3.5F, 0}, -1);
    expect_trail(trails[1], 1, {1.5F, 2.5F}, 1);
    expect_trail(trails[2], 1, {3.5F, 2.5F}, -1);
}

}  // namespace
}  // namespace serpiente
