#include <gtest/gtest.h>

#include <random>

#include "core/field.hpp"
#include "draw/board_picture.hpp"
#include "draw/smooth/smooth_view.hpp"
#include "store/maze_library.hpp"
#include "support/online_scenes.hpp"

namespace serpiente {
namespace {

/// A smooth view that is shown a frame every sixtieth of a second.
struct SmoothFilm {
    static constexpr int cell = 20;

    void show(const Game& game, float progress, int corrections) {
        now += 16ms;
        Damage damage(image.bounds());
        view.update(
            {{.game = &game, .progress = progress, .moving = true, .corrections = corrections},
             {.size = game.maze().size(), .cell = cell},
             now,
             reduced_motion},
            damage);
        for (const Rect part : damage.parts()) view.paint(image.canvas().within(part));
    }

    [[nodiscard]] Vec head(int snake) const { return view.head_of(snake_id(snake)) * (1.F / cell); }

    SmoothView view{garden_style};
    Image image{18 * cell, 14 * cell};
    TimePoint now;
    bool reduced_motion = false;
};

/// Plays a game in which the last steps are often played anew, with some turns at random.
void expect_corrections_painted(const std::string& theme, const Setup& setup, Point size) {
    BoardPicture partly(theme, size.x, size.y);
    BoardPicture wholly(theme, size.x, size.y);
    std::mt19937 random(7);  // NOLINT(cert-msc32-c, cert-msc51-cpp)
    std::vector<Game> history{Game(setup)};
    const auto step = [&] {
        Game game = history.back();
        Commands commands{};
        for (const Snake& snake : game.steered_snakes()) {
            for (int tries = 0; snake.alive() && tries < 4; ++tries) {
                commands[snake.id] = all_directions.at(random() % 4);
                if (game.predict_move(snake, commands[snake.id]).crash == Crash::none) break;
            }
        }
        game.step(commands);
        history.push_back(std::move(game));
    };
    int corrections = 0;
    TimePoint now{};
    for (int frame = 0; frame < 200; ++frame, now += 23ms) {
        if (frame % 4 == 0) step();
        if (history.size() > 4 && random() % 5 == 0) {
            ++corrections;
            const auto undone = 1 + random() % 3;
            for (auto left = undone; left > 0; --left) history.pop_back();
            for (auto left = undone - int{random() % 4 == 0}; left > 0; --left) step();
        }
        const Game ghost = history[history.size() / 2];
        const Scene scene{.game = &history.back(),
                          .ghosts = {nullptr, setup.snakes == 1 ? &ghost : nullptr},
                          .progress = 0.1F + 0.25F * real(frame % 4),
                          .moving = true,
                          .looks = six_looks,
                          .corrections = corrections};
        partly.show(scene, now);
        wholly.renderer.invalidate();
        wholly.show(scene, now);
        ASSERT_TRUE(partly.image == wholly.image) << theme << ", frame " << frame;
    }
}

TEST(Corrections, PaintingInPartsEqualsPaintingItAll) {
    using enum TwistId;
    const auto field = std::make_shared<Maze>(empty_field({14, 10}, 3, true));
    const auto gates = find_maze("twin-gates", {}).file.maze;
    for (const char* theme : {"garden", "pixel"}) {
        for (const auto& setup : {serpiente::Setup{{.foods = 20, .growth = 9}, field, 1, 3},
                                  {{.foods = 9}, field, 2, 1},
                                  {{.foods = 30}, gates, 3, 2},
                                  {{.foods = 8, .twists = {warp, zen, dark}}, field, 4, 2},
                                  {{.foods = 8, .twists = {flip, statues}}, field, 5, 1}}) {
            SCOPED_TRACE(setup.seed);
            expect_corrections_painted(theme, setup, {400, 340});
        }
    }
}

TEST(Corrections, AreToldFromStepsAndFromOtherGames) {
    const Game before = lanes_game(1, "R R");
    const Game after = lanes_game(1, "R D D");
    GameWatcher watcher;
    EXPECT_EQ(watcher.update(&before, 5), GameChange::replaced);
    EXPECT_EQ(watcher.update(&after, 6), GameChange::corrected);
    EXPECT_TRUE(watcher.advanced());
    EXPECT_EQ(watcher.update(&after, 6), GameChange::none);
    EXPECT_EQ(watcher.update(&before, 7), GameChange::corrected);
    const Game other = lanes_game(2);
    EXPECT_EQ(watcher.update(&other, 8), GameChange::replaced);
}

TEST(Corrections, AHeadSlidesToWhereItReallyIs) {
    const Game predicted = lanes_game(2, "RR RR RR RR RR");
    for (const char* moves : {"RR RR RR RD RD", "RR RR RR RR RD RD", "RR RR RR RD"}) {
        SCOPED_TRACE(moves);
        const Game actual = lanes_game(2, moves);
        SmoothFilm film;
        film.show(predicted, 0.9F, 0);
        const float progress = actual.steps() > predicted.steps() ? 0 : 0.9F;
        for (int frame = 0; frame < 9; ++frame) {
            const Vec before = film.head(1);
            film.show(actual, progress, 1);
            EXPECT_LT((film.head(1) - before).length(), frame == 0 ? 0.15F : 0.6F) << frame;
        }
        SmoothFilm exact;
        exact.show(actual, progress, 0);
        EXPECT_LT((film.head(1) - exact.head(1)).length(), 0.001F);
    }
}

TEST(Corrections, ASnakeThatHasNotChangedKeepsEveryPixel) {
    const Game predicted = lanes_game(3, "RRR RRR DRR RRR");
    const Game next = lanes_game(3, "RRR RRR DRR RRR URR");
    const Game actual = lanes_game(3, "RRR RRR DRD RRD");
    const Game actual_next = lanes_game(3, "RRR RRR DRD RRD URD");
    const Rect first_lanes{0, 0, 9 * SmoothFilm::cell, 4 * SmoothFilm::cell};
    for (const int corrected_at : {4, 8}) {
        SmoothFilm plain;
        SmoothFilm corrected;
        for (int frame = 0; frame < 16; ++frame) {
            const float progress = real(frame % 8) / 8;
            const Game& old_game = frame < 8 ? predicted : next;
            const Game& new_game = frame < 8 ? actual : actual_next;
            const bool is_known = frame >= corrected_at;
            plain.show(old_game, progress, 0);
            corrected.show(is_known ? new_game : old_game, progress, int{is_known});
            ASSERT_TRUE(plain.image.part(first_lanes) == corrected.image.part(first_lanes))
                << frame;
        }
    }
}

TEST(Corrections, NothingSlidesWithReducedMotionOrAcrossAnEdge) {
    const auto expect_jump = [](const Game& predicted, const Game& actual, bool reduced_motion) {
        SmoothFilm film{.reduced_motion = reduced_motion};
        film.show(predicted, 1, 0);
        film.show(actual, 1, 1);
        const Vec cell = Vec::of(actual.maze().point(actual.snake(first_snake).head));
        EXPECT_LT((film.head(0) - cell - Vec{0.5F, 0.5F}).length(), 0.001F);
    };
    expect_jump(lanes_game(1, "R R"), lanes_game(1, "D D"), true);

    Game straight({.maze = maze_of("oo>.....\n........\n........\n........")});
    Game wrapped = straight;
    play(straight, "R R");
    play(wrapped, "U U");
    expect_jump(straight, wrapped, false);
}

TEST(Corrections, ShowACrashThatTheLastStepDoesNotReport) {
    const Game predicted = lanes_game(3, "RRR RRR RRR");
    const Game actual = lanes_game(3, "RRR URR .RR");
    SmoothView view(garden_style);
    const auto is_animating = [&](const Game& game, int corrections, Duration time) {
        Damage damage({0, 0, 400, 400});
        view.update({{.game = &game, .corrections = corrections},
                     {.size = game.maze().size(), .cell = 20},
                     TimePoint(time)},
                    damage);
        return view.animating();
    };
    EXPECT_FALSE(is_animating(predicted, 0, 1s));
    EXPECT_TRUE(is_animating(actual, 1, 2s));
    EXPECT_TRUE(is_animating(actual, 2, 3s));
    EXPECT_FALSE(is_animating(actual, 3, 4s));
}

TEST(Corrections, ThatEndAGameBringItsWinnerConfetti) {
    const Game predicted = lanes_game(2, "RR RR RR");
    const Game actual = lanes_game(2, "RR UR");
    const auto picture_for = [&](SnakeSet own, Duration time) {
        BoardPicture shown("garden");
        shown.show({.game = &predicted, .own = own});
        const Scene scene{.game = &actual, .own = own, .corrections = 1};
        shown.show(scene, TimePoint(1s));
        shown.show(scene, TimePoint(time));
        return shown.image;
    };
    const SnakeSet loser(0b01);
    const SnakeSet winner(0b10);
    EXPECT_TRUE(picture_for(winner, 2s) != picture_for(loser, 2s));
    EXPECT_TRUE(picture_for(winner, 20s) == picture_for(loser, 20s));
}

TEST(Corrections, ASnakeThatStandsWithNoTwistsIsStillAndAwake) {
    const Game start = lanes_game(1);
    GameState state{.setup = start.setup(), .board = start.board(), .steps = 1, .snake_count = 1};
    Snake& snake = state.all_snakes[first_snake] = start.snake(first_snake);
    snake.move = {.direction = snake.heading, .stands = true, .target = snake.head};
    snake.old_tail = snake.tail;
    snake.steps_stood = 1;
    const Game standing(std::move(state));
    for (const char* theme : {"garden", "pixel"}) {
        BoardPicture shown(theme);
        shown.show({.game = &start});
        const Image head = shown.cell({3, 1});
        const Image tail = shown.cell({1, 1});
        shown.show({.game = &standing, .progress = 0.3F});
        EXPECT_TRUE(shown.cell({3, 1}) == head && shown.cell({1, 1}) == tail) << theme;
    }
}

}  // namespace
}  // namespace serpiente
