// What a frame costs while a snake glides over XSnake's board in a window of the usual size.

#include <benchmark/benchmark.h>

#include "course.hpp"
#include "draw/renderer.hpp"

namespace serpiente {
namespace {

constexpr int frames_per_step = 6;  // Speed 5 at 60 frames a second.
constexpr int steps_per_lap = 40;

bool eats_in_a_lap(const Course& course, Game game) {
    const int length = game.snake(first_snake).length;
    for (int i = 0; i < steps_per_lap; ++i) course.step(game);
    return game.snake(first_snake).length != length;
}

void frame(benchmark::State& state, const char* theme) {
    // With its wall, this board could not hold 3,000 cells of snake.
    const Course course({80, 40}, true);
    Game start({.rules = {.foods = 5}, .maze = course.maze, .seed = 1});
    start.step({Direction::up});  // Onto a row that the course takes rightwards.
    while (start.snake(first_snake).length < state.range(0) && start.running()) course.step(start);
    // A full board is fed far more often, and eating has its own cost, so both laps go hungry.
    while (start.running() && eats_in_a_lap(course, start)) course.step(start);
    if (!start.running()) return state.SkipWithError("the snake crashed");

    Renderer renderer(load_theme(theme, {}));
    Image window(1280, 800);
    const Page page{.body = GameBody{}};
    Game game = start;
    TimePoint now{};
    for (int count = 0; [[maybe_unused]] auto _ : state) {
        if (count % (frames_per_step * steps_per_lap) == 0) {
            state.PauseTiming();
            game = start;
            renderer.render(window.canvas(), page, 0, {.game = &game}, now);
            state.ResumeTiming();
        }
        if (count % frames_per_step == 0) course.step(game);
        const float progress = real(count++ % frames_per_step) / frames_per_step;
        renderer.render(window.canvas(), page, 0,
                        {.game = &game, .progress = progress, .moving = true}, now += 16667us);
    }
}

void garden_frame(benchmark::State& state) { frame(state, "garden"); }
void pixel_frame(benchmark::State& state) { frame(state, "pixel"); }

BENCHMARK(garden_frame)->Arg(3)->Arg(40)->Arg(3000);
BENCHMARK(pixel_frame)->Arg(3)->Arg(3000);

}  // namespace
}  // namespace serpiente
