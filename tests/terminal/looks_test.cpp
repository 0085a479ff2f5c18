#include <gtest/gtest.h>

#include <set>

#include "support/online_scenes.hpp"
#include "terminal/board.hpp"
#include "terminal/layouts.hpp"
#include "terminal/palette_style.hpp"

namespace serpiente::terminal {
namespace {

TEST(TerminalLooks, EachSnakeIsAsTheFirstWouldBeInItsLook) {
    Palette all = palette_for("garden", 256);
    set_looks(all, six_looks);
    for (int snake = 0; snake < max_snakes; ++snake) {
        const Palette one = palette_for("garden", 256, {}, six_looks[snake_id(snake)]);
        EXPECT_EQ(skin_of(all, snake_id(snake)).body, skin_of(one, first_snake).body);
        if (snake == 1) continue;  // Another snake has chosen its usual pattern.
        EXPECT_EQ(pattern_of(all, snake_id(snake)), pattern_of(one, first_snake));
    }
}

TEST(TerminalLooks, NoTwoSnakesAreAlikeHoweverFewTheColours) {
    for (const char* theme : {"garden", "night", "lcd", "contrast", "xsnake"}) {
        for (const int count : {256, 8, 0}) {
            Palette palette = palette_for(theme, count);
            set_looks(palette, six_looks);
            std::set<Color> colors;
            std::set<SnakePattern> patterns;
            for (int snake = 0; snake < max_snakes; ++snake) {
                colors.insert(skin_of(palette, snake_id(snake)).body);
                patterns.insert(pattern_of(palette, snake_id(snake)));
            }
            EXPECT_EQ(colors.size(), count == 0 ? 1U : 6U) << theme << count;
            EXPECT_EQ(patterns.size(), 6U) << theme << count;
        }
    }
}

TEST(TerminalLooks, GhostsHaveTheirColoursUnlessTheyHaveCrashed) {
    const SixRacers racers;
    const Maze& maze = racers.games.front().maze();
    Surface surface(size_at(maze.size(), 2), {true, 256}, palette_for("garden", 256));
    set_looks(surface.palette, six_looks);
    draw_board(surface, {}, 2, maze, racers.scene());
    EXPECT_EQ(surface.at({2 * 8, 3}).ink.front, skin_of(surface.palette, snake_id(1)).body);
    EXPECT_EQ(surface.at({2 * 5, 5}).ink.front, skin_of(surface.palette, snake_id(2)).body);
    EXPECT_EQ(surface.at({2 * 3, 1}).character, U' ');
}

TEST(TerminalLooks, ARacesPanelHasEveryRacerAndOnlyThePlayerInReverse) {
    const SixRacers racers;
    Surface surface({80, 24}, {false, 0}, palette_for("garden", 0));
    Scene scene = racers.scene();
    scene.moving = true;
    ASSERT_TRUE(draw_page(surface, {.body = GameBody{}}, scene));
    std::u32string reversed;
    int figures = 0;
    for (int y = 0; figures == 0 && y < 24; ++y) {
        for (int x = 0; x + 1 < 80; ++x) {
            const Glyph glyph = surface.at({x, y});
            figures += int{glyph.character == U'/'};
            if (glyph.ink.reverse) reversed += glyph.character;
        }
    }
    EXPECT_EQ(figures, 6);
    EXPECT_TRUE(reversed.ends_with(U"/10"));
    EXPECT_EQ(std::ranges::count(reversed, U'/'), 1);
}

}  // namespace
}  // namespace serpiente::terminal
