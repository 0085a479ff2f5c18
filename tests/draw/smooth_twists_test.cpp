#include <gtest/gtest.h>

#include <set>

#include "core/field.hpp"
#include "core/twists/dark.hpp"
#include "draw/board_picture.hpp"
#include "draw/smooth/figures.hpp"
#include "draw/smooth/smooth_view.hpp"
#include "pilot/pilot.hpp"
#include "store/maze_library.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

/// A game with an autopilot for each snake.
struct PilotedGame {
    explicit PilotedGame(const Setup& setup) : game(setup) {
        while (std::ssize(pilots) < setup.snakes) pilots.push_back(make_explorer());
    }

    void step() {
        if (game.running()) game.step(next_commands(pilots, game));
    }

    /// Plays until a step has an event of this type that `suits`. Returns the game before it.
    template <typename Type>
    Game step_until(auto suits) {
        for (bool found = false; game.running() && game.steps() < 1000;) {
            Game before = game;
            step();
            game.events().each<Type>([&](const Type& event) { found = found || suits(event); });
            if (found) return before;
        }
        throw std::runtime_error("it never happened");
    }

    Game game;
    std::vector<std::unique_ptr<Pilot>> pilots;
};

Setup twisted_field(TwistSet twists, bool wraps = false, int snakes = 1) {
    return {{.foods = snakes, .twists = twists},
            std::make_shared<Maze>(empty_field({12, 9}, 2, wraps)),
            3,
            snakes};
}

Rect changed_part(const Image& a, const Image& b) {
    Rect part;
    if (a == b) return part;
    for_each_point(a.bounds(), [&](Point p) {
        if (a.at(p) != b.at(p)) part = part | Rect{p.x, p.y, 1, 1};
    });
    return part;
}

bool is_purple(Color c) { return c.blue() > c.green() + 40; }

void expect_parts_equal_whole(const Setup& setup, int steps) {
    PilotedGame played(setup);
    serpiente::Setup other = setup;
    ++other.seed;
    PilotedGame ghost(other);
    BoardPicture partly("garden", 300, 280);
    BoardPicture wholly("garden", 300, 280);
    TimePoint now{};
    for (int frame = 0; frame < 3 * steps; ++frame, now += 43ms) {
        if (frame % 3 == 0 && frame > 0) {
            played.step();
            if (frame % 21 != 0) ghost.step();
        }
        const bool moving = played.game.running() && frame % 50 < 46;
        const Scene scene{.game = &played.game,
                          .ghosts = {setup.snakes == 1 ? &ghost.game : nullptr},
                          .progress = moving ? 0.1F + 0.37F * real(frame % 3) : 1,
                          .moving = moving};
        partly.show(scene, now);
        wholly.renderer.invalidate();
        wholly.show(scene, now);
        const Rect wrong = changed_part(partly.image, wholly.image);
        ASSERT_TRUE(wrong.empty()) << "frame " << frame << " differs at " << wrong.x << ','
                                   << wrong.y << ' ' << wrong.w << 'x' << wrong.h;
    }
}

TEST(SmoothTwists, PaintingInPartsEqualsPaintingItAllForEachTwist) {
    for (const TwistId twist : all_twists) {
        SCOPED_TRACE(name_of(twist));
        expect_parts_equal_whole(twisted_field({twist}), 60);
        expect_parts_equal_whole(twisted_field({twist}, true, twist == TwistId::mirror ? 1 : 2),
                                 30);
    }
}

TEST(SmoothTwists, PaintingInPartsEqualsPaintingItAllWhenBodiesLeapAndTurnRound) {
    using enum TwistId;
    for (const char* maze : {"twin-gates", "undertow"}) {
        for (const TwistSet twists : {TwistSet{warp, zen, powers}, TwistSet{flip, walls, zen},
                                      TwistSet{dark, warp, mines}, TwistSet{crates, powers}}) {
            SCOPED_TRACE(std::string(maze) + ' ' + std::to_string(twists.bits));
            expect_parts_equal_whole(
                {{.foods = 3, .growth = 3, .twists = twists}, find_maze(maze, {}).file.maze, 5},
                100);
        }
    }
}

TEST(SmoothTwists, ASnakeSinksIntoOneAppleAndComesOutOfItsTwin) {
    PilotedGame played(twisted_field({TwistId::warp}));
    const Game before = played.step_until<Ate>([](const Ate&) { return true; });
    const Snake& snake = played.game.snake(first_snake);
    const Vec neck = Vec::of(before.maze().point(before.snake(first_snake).head));
    const Vec twin = Vec::of(before.maze().point(snake.head));
    const Vec aside = Vec::of(snake.heading).across() * 0.22F;

    BoardPicture shown("garden");
    shown.show({.game = &before});
    shown.show({.game = &played.game, .progress = 0.1F, .moving = true}, TimePoint(1s));
    EXPECT_TRUE(is_purple(shown.at(neck - Vec::of(snake.heading) * 0.25F)));
    EXPECT_FALSE(is_purple(shown.at(twin)));
    shown.show({.game = &played.game}, TimePoint(2s));
    shown.show({.game = &played.game}, TimePoint(4s));
    EXPECT_TRUE(is_purple(shown.at(neck + aside)));
    EXPECT_TRUE(is_purple(shown.at(twin + Vec::of(snake.heading) * 0.25F)));
}

TEST(SmoothTwists, ASnakeThatStandsDoesNotGlide) {
    Game game(twisted_field({TwistId::zen}));
    BoardPicture shown("garden");
    while (game.snake(first_snake).steps_stood < 2) game.step({});
    const Vec head = Vec::of(game.maze().point(game.snake(first_snake).head));
    shown.show({.game = &game});
    game.step({});
    shown.show({.game = &game, .progress = 0, .moving = true});
    EXPECT_TRUE(is_purple(shown.at(head + Vec::of(game.snake(first_snake).heading) * 0.25F)));
}

TEST(SmoothTwists, ACrateSlidesAheadOfTheHead) {
    PilotedGame played(twisted_field({TwistId::crates}));
    Moved push;
    const Game before = played.step_until<Moved>([&](const Moved& moved) {
        push = moved;
        return true;
    });
    const Vec from = Vec::of(before.maze().point(push.from));
    const Vec to = Vec::of(before.maze().point(push.item.cell));
    BoardPicture shown("garden");
    shown.show({.game = &before});
    const Color emblem = shown.at(from);
    for (const float progress : {0.F, 0.5F}) {
        shown.show({.game = &played.game, .progress = progress, .moving = true}, TimePoint(1s));
        EXPECT_EQ(shown.at(mix(from, to, progress)), emblem) << progress;
    }
}

/// Whether neither a head's light nor an apple's glow reaches any part of a cell.
bool is_deep_in_the_dark(const Game& game, Cell cell) {
    const auto distance = [&](Cell to) {
        return Vec::of(game.maze().way_between(cell, to)).length();
    };
    const auto glows_here = [&](const Item& item) {
        return dark::is_glowing(item) && distance(item.cell) < 2.5F;
    };
    const Snake& snake = game.snake(first_snake);
    return std::ranges::none_of(game.food(), glows_here) &&
           distance(snake.head) > real(snake.condition.light) / dark::light_per_cell + 1.3F;
}

TEST(SmoothTwists, WhatIsInTheDarkLeavesNoTrace) {
    const auto maze = std::make_shared<Maze>(empty_field({24, 16}));
    PilotedGame crowded(
        {{.foods = 4, .growth = 4, .twists = {TwistId::dark, TwistId::walls}}, maze, 1});
    PilotedGame sparse({{.twists = {TwistId::dark}}, maze, 2});
    for (int step = 0; step < 150; ++step) {
        crowded.step();
        sparse.step();
    }
    for (const char* theme : {"garden", "night", "contrast"}) {
        BoardPicture one(theme);
        BoardPicture other(theme);
        one.show({.game = &crowded.game});
        other.show({.game = &sparse.game});
        int hidden = 0;
        for (Cell cell = 0; cell < maze->cell_count(); ++cell) {
            if (!is_deep_in_the_dark(crowded.game, cell) || !is_deep_in_the_dark(sparse.game, cell))
                continue;
            hidden += int{crowded.game.board().content(cell) != sparse.game.board().content(cell)};
            ASSERT_TRUE(one.cell(maze->point(cell)) == other.cell(maze->point(cell)))
                << theme << cell;
        }
        EXPECT_GT(hidden, 10);
    }
}

TEST(SmoothTwists, ANewAppleGlowsInTheDark) {
    serpiente::Setup setup{
        {.twists = {TwistId::dark}}, std::make_shared<Maze>(empty_field({40, 30})), 1};
    Game game(setup);
    const Cell apple = game.food().front().cell;
    BoardPicture shown("garden");
    const auto redness = [&] {
        shown.show({.game = &game});
        return shown.at(Vec::of(game.maze().point(apple))).red();
    };
    EXPECT_GT(redness(), 200U);
    for (unsigned i = 0; i < dark::glow_steps; ++i)
        game.step({all_directions.at(static_cast<std::size_t>(i / 2 + 1) % 4)});
    ASSERT_TRUE(game.running());
    ASSERT_FALSE(dark::is_lit(game.snakes(), game.maze(), apple));
    EXPECT_LT(redness(), 40U);
}

TEST(SmoothTwists, AStillBoardOfStatuesCostsNothing) {
    PilotedGame played(twisted_field({TwistId::statues}));
    while (played.game.steps() < 60) played.step();
    ASSERT_GT(played.game.board().items(ItemKind::statue).size(), 5U);
    BoardPicture shown("garden");
    shown.show({.game = &played.game});
    EXPECT_EQ(area_of(shown.show({.game = &played.game}, TimePoint(1s))), 0);
    EXPECT_FALSE(shown.renderer.animating());
}

TEST(SmoothTwists, EveryIconHasAShapeOfItsOwnAndStaysInItsSquare) {
    for (const int side : {24, 48}) {
        SmoothView view(garden_style);
        std::set<std::vector<bool>> shapes;
        for (const TwistId twist : all_twists) {
            Image image(3 * side, 3 * side);
            const Rect area{side, side, side, side};
            view.paint_twist_icon(image.canvas(), area, twist);
            const Rect painted = changed_part(image, Image(3 * side, 3 * side));
            EXPECT_EQ(painted & area.grown(side / 10), painted) << name_of(twist);
            EXPECT_GT(painted.area(), area.area() / 2) << name_of(twist);
            std::vector<bool> shape;
            for (const Color pixel : image.pixels()) shape.push_back(pixel.alpha() > 127);
            shapes.insert(shape);
        }
        EXPECT_EQ(shapes.size(), all_twists.size());
    }
}

TEST(SmoothPanel, ARunningClockKeepsItsDigitsInPlace) {
    const auto written = [](std::string_view text) {
        Image image(80, 40);
        draw_figure(image.canvas(), text, image.bounds(), 40, white);
        return image;
    };
    // Only the last two of the five characters change.
    const Rect changed = changed_part(written("23.11"), written("23.08"));
    EXPECT_GT(changed.x, 40);
    EXPECT_GT(changed.w, 20);
}

}  // namespace
}  // namespace serpiente
