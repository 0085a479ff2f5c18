#include "terminal/snake_art.hpp"

#include <gtest/gtest.h>

#include <set>

#include "core/field.hpp"
#include "formats/text.hpp"
#include "pilot/pilot.hpp"
#include "store/themes.hpp"
#include "support/picture.hpp"
#include "terminal/board.hpp"
#include "terminal/color_table.hpp"
#include "terminal/palette_style.hpp"

namespace serpiente::terminal {
namespace {

Surface board_surface(const Scene& scene, int scale, Abilities can,
                      std::string_view theme = "garden") {
    const Maze& maze = scene.game->maze();
    Surface surface(size_at(maze.size(), scale), can,
                    palette_for(theme, can.colors, scene.landscape, scene.style));
    draw_board(surface, {}, scale, maze, scene);
    return surface;
}

std::string row_text(const Surface& surface, int row) {
    std::u32string text;
    for (int x = 0; x < surface.bounds().w; ++x) text += surface.at({x, row}).character;
    return to_utf8(text);
}

/// The colour of a cell that is half a character.
Color half_cell(const Surface& surface, Point cell) {
    const Glyph glyph = surface.at({cell.x, cell.y / 2});
    return glyph.character == U'▄' && cell.y % 2 == 1 ? glyph.ink.front : glyph.ink.back;
}

/// A snake that lies in three rows, with its head at the right of the lowest.
Game coiled_game() {
    Game game = game_of({.growth = 40}, R"(
        oo>*..
        ......
        ......
        ......)");
    play(game, "R R R D L L L L L D R R R R");
    return game;
}

std::vector<Palette> colored_palettes() {
    std::vector<Palette> palettes{palette_for("garden", 8)};
    for (const std::string_view theme : built_in_themes) {
        for (int landscape = 0; landscape < landscape_count; ++landscape)
            palettes.push_back(palette_for(theme, 256, static_cast<Landscape>(landscape)));
    }
    return palettes;
}

TEST(TerminalSnake, CoilsAreDrawnAsALineWhereColoursAreFew) {
    const Game game = coiled_game();
    const Surface lines = board_surface({.game = &game}, 2, {true, 0});
    EXPECT_EQ(row_text(lines, 0), "──────────┐ ");
    EXPECT_EQ(row_text(lines, 1), "╔═══════──┘ ");
    EXPECT_EQ(row_text(lines, 2), "╚═══════:>. ");
    const Surface ascii = board_surface({.game = &game}, 2, {});
    EXPECT_EQ(row_text(ascii, 0), "----------\\ ");
    EXPECT_EQ(row_text(ascii, 1), "/-[][][]--/ ");
    EXPECT_EQ(row_text(ascii, 2), "\\-[][][]:>. ");
}

TEST(TerminalSnake, CoilsThatTouchDifferInHalfCharacters) {
    const Game game = coiled_game();
    for (const int colors : {8, 256}) {
        const Surface surface = board_surface({.game = &game}, 1, {true, colors});
        for (const int x : {1, 2}) {
            EXPECT_NE(half_cell(surface, {x, 0}), half_cell(surface, {x, 1}));
            EXPECT_NE(half_cell(surface, {x, 1}), half_cell(surface, {x, 2}));
        }
    }
}

TEST(TerminalSnake, ShadesFromHeadToTailUnlessItIsAnOriginal) {
    const Game game = coiled_game();
    const Surface shaded = board_surface({.game = &game}, 1, {true, 256});
    EXPECT_EQ(half_cell(shaded, {4, 2}), 17);
    EXPECT_EQ(half_cell(shaded, {3, 2}), 231);
    EXPECT_EQ(half_cell(shaded, {2, 2}), 57);
    EXPECT_EQ(half_cell(shaded, {1, 0}), 141);
    const Surface flat =
        board_surface({.game = &game, .as_published = true}, 1, {true, 256}, "xsnake");
    for (const Point cell : {Point{3, 2}, Point{2, 1}, Point{1, 0}})
        EXPECT_EQ(half_cell(flat, cell), 40);
}

TEST(TerminalSnake, AStepChangesFewCharactersWhateverTheLength) {
    Game game({.rules = {.growth = 12},
               .maze = std::make_shared<Maze>(empty_field({24, 16})),
               .seed = 1});
    const auto pilot = make_explorer();
    const auto step = [&] { game.step({pilot->steer({game, first_snake})}); };
    while (game.running() && game.snake(first_snake).length < 120) step();
    ASSERT_TRUE(game.running());
    const Scene scene{.game = &game, .style = {.pattern = SnakePattern::diamonds}};
    for (const int scale : {1, 2}) {
        const Surface before = board_surface(scene, scale, {true, 256});
        step();
        const Surface after = board_surface(scene, scale, {true, 256});
        int changed = 0;
        for (int y = 0; y < after.bounds().h; ++y) {
            for (int x = 0; x < after.bounds().w; ++x)
                changed += int{before.at({x, y}) != after.at({x, y})};
        }
        EXPECT_LE(changed, 12 * scale);
    }
}

TEST(TerminalColorBlindness, APostIsNotLikeAnAppleInHalfCharacters) {
    for (Palette palette : colored_palettes()) {
        for (std::size_t choice = 0; choice < fruit_names.size() * snake_color_names.size();
             ++choice) {
            palette.style = {.color = static_cast<SnakeColor>(choice / fruit_names.size()),
                             .fruit = static_cast<Fruit>(choice % fruit_names.size())};
            const Palette single = for_single_dots(palette);
            const Color floor = only_dot(single, {}, false);
            const Color wall = only_dot(single, {CellView::Kind::wall}, false);
            const Color apple = only_dot(single, {CellView::Kind::item}, false);
            ASSERT_TRUE(differ_in_brightness(wall, apple)) << wall << ' ' << apple;
            ASSERT_TRUE(differ_in_brightness(wall, floor)) << wall << ' ' << floor;
            ASSERT_TRUE(differ_in_brightness(apple, floor)) << apple << ' ' << floor;
        }
    }
}

TEST(TerminalColorBlindness, EachSnakeHasItsOwnRhythmOfBrightnessInHalfCharacters) {
    for (const Palette& palette : colored_palettes()) {
        const Palette single = for_single_dots(palette);
        std::set<std::string> rhythms;
        for (int snake = 0; snake < max_snakes; ++snake) {
            CellView view{.kind = CellView::Kind::body, .snake = snake_id(snake), .from_head = 2};
            const Color body = body_color(single, view);
            std::string rhythm;
            for (; view.entered < 12; ++view.entered)
                rhythm += differ_in_brightness(only_dot(single, view, false), body) ? '#' : '.';
            EXPECT_TRUE(rhythms.insert(rhythm).second)
                << "snake " << snake << " on " << single.lawn;
        }
        // The first snake has no marks to tell it from a wall.
        EXPECT_TRUE(differ_in_brightness(skin_of(single, first_snake).body, single.hedge))
            << single.lawn;
    }
}

TEST(TerminalColorBlindness, TheRedAndGreenOfTheGardenAreAlike) {
    EXPECT_FALSE(differ_in_brightness(160, 28));
    EXPECT_TRUE(differ_in_brightness(160, 149));
}

TEST(TerminalPortals, HaveTheirLettersAtEveryScale) {
    const Game game(
        {.maze = std::make_shared<Maze>(std::vector<std::string>{
             "##########", "#...>....#", "#.A..a..B#", "#........#", "#.B......#", "#........#"}),
         .seed = 1});
    for (const int scale : {1, 2, 4, 5, 6}) {
        const Surface surface = board_surface({.game = &game}, scale, {true, 256});
        std::string text;
        for (int y = 0; y < surface.bounds().h; ++y) text += row_text(surface, y);
        std::erase_if(text, [](char c) { return c < 'A' || c > 'z'; });
        EXPECT_EQ(text, "AaBB") << scale;
    }
}

TEST(TerminalStyle, NoOtherSnakeLooksLikeThePlayers) {
    for (Palette palette : colored_palettes()) {
        for (std::size_t choice = 0; choice + 1 < snake_color_names.size(); ++choice) {
            palette.style = {static_cast<SnakeColor>(choice), static_cast<SnakePattern>(choice)};
            std::set<Color> colors;
            std::set<SnakePattern> patterns;
            for (int snake = 0; snake < max_snakes; ++snake) {
                colors.insert(skin_of(palette, snake_id(snake)).body);
                patterns.insert(pattern_of(palette, snake_id(snake)));
            }
            EXPECT_EQ(std::ssize(colors), max_snakes) << choice;
            EXPECT_EQ(std::ssize(patterns), max_snakes) << choice;
        }
    }
}

TEST(TerminalStyle, EveryOptionHasASwatchOfItsOwn) {
    const Surface surface({}, {true, 256},
                          palette_for("garden", 256, Landscape::garden, {SnakeColor::gold}));
    std::vector<Line> seen;
    const auto expect_new = [&](const Line& line, std::string_view name) {
        EXPECT_EQ(std::ranges::count(seen, line), 0) << name;
        seen.push_back(line);
    };
    for (int i = 0; const std::string_view name : snake_color_names)
        expect_new(style_swatch(surface, {static_cast<SnakeColor>(i++)}), name);
    for (std::size_t i = 2; i < snake_pattern_names.size(); ++i)
        expect_new(style_swatch(surface, {.pattern = static_cast<SnakePattern>(i)}),
                   snake_pattern_names[i]);
    for (int i = 0; const std::string_view name : fruit_names)
        expect_new(fruit_swatch(surface, static_cast<Fruit>(i++)), name);
    EXPECT_EQ(width_of(seen.front()), 12);
    EXPECT_EQ(seen.front().at(7).ink.back, 57);
}

}  // namespace
}  // namespace serpiente::terminal
