#include "app/gauges.hpp"

#include <algorithm>
#include <utility>

#include "app/messages.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

Gauge gauge(Icon icon, std::string label, std::string text, bool lit = false) {
    return {.icon = icon, .text = std::move(text), .lit = lit, .label = std::move(label)};
}

/// The time played or, if there is a limit, the time left, which lights up for its last seconds.
Gauge read_clock(const Game& game) {
    const Rules& rules = game.rules();
    if (rules.step_limit == 0) return gauge(Icon::clock, tr("Time"), clock_text(game));
    const std::int64_t left = std::int64_t{rules.step_limit - game.steps()} * rules.step_ms;
    return gauge(Icon::clock, tr("Time"), clock_text(left + 999), game.running() && left <= 10'000);
}

/// A snake's name, with a dot for each round that it has won.
std::string name_and_wins(const Scene& scene, std::size_t snake) {
    constexpr int most_dots = 4;
    std::string text = snake < scene.names.size() ? scene.names[snake] : "";
    const int wins = snake < scene.wins.size() ? scene.wins[snake] : 0;
    if (wins > most_dots) return fmt::format("{} •{}", text, wins);
    for (int i = 0; i < wins; ++i) text += i == 0 ? " •" : "•";
    return text;
}

}  // namespace

std::vector<Gauge> read_gauges(const Scene& scene) {
    const Game& game = *scene.game;
    std::vector<Gauge> gauges;
    if (game.snakes().size() > 1) {
        for (std::size_t i = 0; i < game.snakes().size(); ++i) {
            gauges.push_back({.text = std::to_string(game.snakes()[i].score),
                              .snake = static_cast<int>(i),
                              .name = name_and_wins(scene, i),
                              .out = !game.snakes()[i].alive()});
        }
        gauges.push_back(read_clock(game));
        return gauges;
    }

    const Snake& snake = game.snake(0);
    const Gauge length = gauge(Icon::length, tr("Length"), std::to_string(snake.length));
    const int goal = game.rules().goal;
    if (goal != 0) {
        gauges = {gauge(Icon::food, tr("Apples left"),
                        std::to_string(std::max(0, goal - snake.foods_eaten))),
                  length, gauge(Icon::clock, tr("Steps"), std::to_string(game.steps()))};
    } else {
        gauges = {gauge(Icon::score, tr("Score"), std::to_string(snake.score)), length,
                  read_clock(game)};
    }
    if (scene.ghost != nullptr) {
        gauges.push_back(gauge(Icon::ghost, tr("Lead"), fmt::format("{:+}", scene.lead)));
    }
    if (scene.best && goal == 0) {
        const std::int64_t best = scene.beats_best ? snake.score : *scene.best;
        gauges.push_back(gauge(Icon::best, tr("Best"), std::to_string(best), scene.beats_best));
    }
    return gauges;
}

}  // namespace serpiente
