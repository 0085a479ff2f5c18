#include "draw/gauges.hpp"

#include <algorithm>

#include "app/wording.hpp"

namespace serpiente {
namespace {

/// The time played or, if there is a limit, the time left, which lights up for its last seconds.
Gauge read_clock(const Game& game) {
    const Rules& rules = game.rules();
    if (rules.step_limit == 0) return {Icon::clock, clock_text(game)};
    const std::int64_t left = std::int64_t{rules.step_limit - game.steps()} * rules.step_ms;
    return {Icon::clock, clock_text(left + 999), game.running() && left <= 10'000};
}

}  // namespace

std::vector<Gauge> read_gauges(const Scene& scene) {
    const Game& game = *scene.game;
    std::vector<Gauge> gauges;
    if (game.snakes().size() > 1) {
        for (std::size_t i = 0; i < game.snakes().size(); ++i) {
            gauges.push_back({.text = std::to_string(game.snakes()[i].score),
                              .snake = static_cast<int>(i),
                              .name = i < scene.names.size() ? scene.names[i] : ""});
        }
        gauges.push_back(read_clock(game));
        return gauges;
    }

    if (game.rules().goal != 0) {
        return {{Icon::food,
                 std::to_string(std::max(0, game.rules().goal - game.snake(0).foods_eaten))},
                {Icon::length, std::to_string(game.snake(0).length)},
                {Icon::clock, std::to_string(game.steps())}};
    }

    const std::int64_t score = game.snake(0).score;
    gauges = {{Icon::score, std::to_string(score)},
              {Icon::length, std::to_string(game.snake(0).length)},
              read_clock(game)};
    if (scene.ghost != nullptr) {
        const std::int64_t lead = score - scene.ghost->snake(0).score;
        gauges.push_back({Icon::ghost, (lead >= 0 ? "+" : "") + std::to_string(lead)});
    }
    if (scene.best) {
        gauges.push_back(
            {Icon::best, std::to_string(scene.beats_best ? score : *scene.best), scene.beats_best});
    }
    return gauges;
}

}  // namespace serpiente
