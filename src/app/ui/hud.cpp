#include "app/ui/hud.hpp"

#include <algorithm>
#include <utility>

#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "core/health.hpp"
#include "store/campaign.hpp"

namespace serpiente {
namespace {

HudField field(Icon icon, std::string label, std::string text, bool lit = false) {
    return {.icon = icon, .text = std::move(text), .lit = lit, .label = std::move(label)};
}

/// The time played or, if there is a limit, the time left, which lights up for its last seconds.
/// Among bots, a limit is only there to end a game that would go on for ever.
HudField read_clock(const Scene& scene) {
    const Game& game = *scene.game;
    const Rules& rules = game.rules();
    if (rules.step_limit == 0 || scene.has_bots())
        return field(Icon::clock, tr("Time"), clock_text(game));
    // Slowed time soon passes, so the steps that are left are not counted at that pace.
    const int step_ms = std::min(game.step_ms(), rules.step_ms);
    const std::int64_t left = std::int64_t{rules.step_limit - game.steps()} * step_ms;
    return field(Icon::clock, tr("Time"), clock_text(left + 999), game.running() && left <= 10'000);
}

/// The steps that a level's stars are judged by.
HudField count_steps(const Game& game) {
    return field(Icon::clock, tr("Steps"), std::to_string(counted_steps(game)));
}

/// A snake's name, with a dot for each round that it has won.
std::string name_and_wins(const Scene& scene, SnakeId snake) {
    constexpr int most_dots = 4;
    std::string text = snake < scene.names.size() ? scene.names[snake] : "";
    const int wins = snake < scene.wins.size() ? scene.wins[snake] : 0;
    if (wins > most_dots) return fmt::format("{} •{}", text, wins);
    for (int i = 0; i < wins; ++i) text += i == 0 ? " •" : "•";
    return text;
}

/// The apples, the time and, lit while the player is ahead, the split.
std::vector<HudField> sprint_fields(const Scene& scene, const SprintClock& clock) {
    std::vector fields{field(Icon::food, tr("Apples"), apples_of_goal(*scene.game)),
                       field(Icon::clock, tr("Time"), sprint_time_text(clock.time))};
    if (clock.behind) {
        // TRANSLATORS: The time gained or lost against the best game. Keep it short.
        fields.push_back(field(scene.ghosts[0] != nullptr ? Icon::ghost : Icon::best, tr("Split"),
                               time_difference_text(*clock.behind), *clock.behind < 0));
    }
    return fields;
}

std::optional<Health> health_of(const Game& game, const Snake& snake) {
    if (!game.rules().has_health()) return std::nullopt;
    return Health{snake.condition.health, game.rules().health, is_low_on_health(game, snake)};
}

/// The figure by which a snake is compared with the others.
std::string standing_of(const Game& game, const Snake& snake) {
    if (game.rules().race) return apples_of_goal(game, snake.id);
    return game.rules().battlesnake ? length_text(game, snake) : std::to_string(snake.score);
}

/// Where players choose their looks, a snake's colour does not say whose it is. A spectator has all
/// the snakes, and no mark.
bool is_marked_as_own(const Scene& scene, SnakeId snake) {
    return !scene.looks.empty() && scene.own[snake] && !scene.own.all();
}

std::vector<HudField> match_fields(const Scene& scene) {
    const Game& game = *scene.game;
    std::vector<HudField> fields;
    for (const Snake& snake : game.steered_snakes()) {
        fields.push_back({.text = standing_of(game, snake),
                          .snake = snake.id,
                          .name = name_and_wins(scene, snake.id),
                          .out = !snake.alive(),
                          .own = is_marked_as_own(scene, snake.id),
                          .health = health_of(game, snake)});
    }
    fields.push_back(level_of(game.setup()) != nullptr ? count_steps(game) : read_clock(scene));
    return fields;
}

/// A racer who has no game is out, and has no figure.
HudField racer_field(const Scene& scene, SnakeId racer) {
    const Game* game = racer == first_snake ? scene.game : scene.ghosts[racer - 1U];
    HudField result{.text = "-",
                    .snake = racer,
                    .name = name_and_wins(scene, racer),
                    .out = true,
                    .own = racer == first_snake && is_marked_as_own(scene, racer)};
    if (game == nullptr) return result;
    const Snake& snake = game->snake(first_snake);
    result.text = game->rules().goal != 0 ? apples_of_goal(*game) : standing_of(*game, snake);
    result.out = !snake.alive();
    return result;
}

std::vector<HudField> race_fields(const Scene& scene) {
    std::vector<HudField> fields;
    while (fields.size() < std::min<std::size_t>(scene.names.size(), max_snakes))
        fields.push_back(racer_field(scene, snake_id(fields.size())));
    fields.push_back(read_clock(scene));
    return fields;
}

std::vector<HudField> solo_fields(const Scene& scene, PanelStyle style) {
    const Game& game = *scene.game;
    const Snake& snake = game.snake(first_snake);
    const HudField length = field(Icon::length, tr("Length"), length_text(game, snake));
    std::vector<HudField> fields;
    const int goal = game.rules().goal;
    if (goal != 0) {
        fields = {field(Icon::food, tr("Fruit"), apples_of_goal(game)), length, count_steps(game)};
    } else if (style == PanelStyle::strip) {
        const std::int64_t seconds = game.milliseconds() / 1000;
        fields = {field(Icon::score, tr("Points"), std::to_string(snake.score), scene.beats_best),
                  field(Icon::clock, tr("Seconds"), std::to_string(seconds))};
    } else {
        fields = {field(Icon::score, tr("Score"), std::to_string(snake.score)), length,
                  read_clock(scene)};
    }
    if (scene.ghosts[0] != nullptr) {
        // TRANSLATORS: How far the player is ahead of the ghost. Keep it short.
        fields.push_back(field(Icon::ghost, tr("Lead"), fmt::format("{:+}", scene.lead)));
    }
    if (scene.best && goal == 0 && style == PanelStyle::icons) {
        const std::int64_t best = scene.beats_best ? snake.score : *scene.best;
        fields.push_back(field(Icon::best, tr("Best"), std::to_string(best), scene.beats_best));
    }
    return fields;
}

}  // namespace

std::vector<HudField> hud_fields(const Scene& scene, PanelStyle style) {
    const Game& game = *scene.game;
    if (!game.is_solo()) return match_fields(scene);

    std::vector<HudField> fields;
    if (scene.is_race()) {
        fields = race_fields(scene);
    } else {
        fields = scene.sprint ? sprint_fields(scene, *scene.sprint) : solo_fields(scene, style);
    }
    if (scene.names.size() == 1) {
        fields.front().snake = first_snake;
        fields.front().name = scene.names.front();
    }
    if (const auto health = health_of(game, game.snake(first_snake)))
        fields.insert(fields.begin() + 1, {.label = tr("Health"), .health = health});
    return fields;
}

}  // namespace serpiente
