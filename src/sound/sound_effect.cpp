#include "sound/sound_effect.hpp"

#include <algorithm>

#include "core/health.hpp"

namespace serpiente {

namespace {

struct ItemSounds {
    std::optional<SoundEffect> eaten;
    std::optional<SoundEffect> appeared;
    std::optional<SoundEffect> expired;
};

/// The one place that knows what each kind of item sounds like.
ItemSounds sounds_of(const Item& item) {
    switch (item.kind) {
        case ItemKind::extra:
            return {SoundEffect::eat_extra, SoundEffect::extra_appears, SoundEffect::extra_expires};
        case ItemKind::food:
            return {SoundEffect::eat};
        case ItemKind::power:
            return {.appeared = SoundEffect::extra_appears, .expired = SoundEffect::extra_expires};
        case ItemKind::key:
            return {SoundEffect::take_key};
        case ItemKind::crate:
            return {.expired = SoundEffect::break_crate};
        case ItemKind::statue:
            return {.expired = SoundEffect::crumble};
        case ItemKind::mine:
            return {.expired = SoundEffect::blast};
        default:  // The sounds of their twists say enough.
            return {};
    }
}

/// A mirror image is heard as the snake that it mirrors.
bool is_heard(const Game& game, SnakeId snake, SnakeSet heard) {
    return heard[game.is_solo() ? first_snake : snake];
}

/// The snake that set a twist off, if the twist acted on that snake or on its meal.
std::optional<SnakeId> triggering_snake(const Game& game, const Triggered& event) {
    using enum TwistId;
    if (event.twist == flip || event.twist == arrows || event.twist == zen)
        return game.board().track(event.cell).owner;

    // A warp is triggered at its entrance, and the apple that is eaten is the entrance's twin.
    std::optional<Item> entrance;
    game.events().each<Expired>([&](const Expired& gone) {
        if (event.twist == warp && gone.item.cell == event.cell) entrance = gone.item;
    });
    std::optional<SnakeId> eater;
    game.events().each<Ate>([&](const Ate& ate) {
        const Item& meal = ate.item;
        const bool is_twin = entrance && meal.kind == entrance->kind && meal.look == entrance->look;
        if (is_twin || meal.cell == event.cell) eater = ate.snake;
    });
    return eater;
}

/// A crate that goes from its mark has opened, and has not broken.
bool has_opened(const Game& game, const Item& item) {
    bool opened = false;
    game.events().each<Triggered>([&](const Triggered& event) {
        opened = opened || (event.twist == TwistId::crates && event.cell == item.cell);
    });
    return opened;
}

/// Whether a snake's head has just come from somewhere other than the cell behind it.
bool has_leapt(const Game& game, const Snake& snake) {
    if (!snake.alive() || snake.move.stands || snake.move.reshaped) return false;
    const Maze& maze = game.maze();
    const Track& head = game.board().track(snake.head);
    const Point behind = maze.beside(maze.point(snake.head), !head.in);
    const Track& neck = game.board().track(maze.cell(behind));
    return neck.owner != snake.id || neck.entered != head.entered - 1 || neck.out != head.in;
}

SoundEffect death_sound(const Snake& snake) {
    return has_starved(snake) ? SoundEffect::starve : SoundEffect::crash;
}

/// What a living snake's health sounds like after a step.
std::optional<SoundEffect> health_sound(const Game& game, const Snake& snake, SnakeSet heard) {
    constexpr int steps_between_warnings = 5;
    if (!heard[snake.id] || !snake.alive() || snake.move.met == Content::item) return std::nullopt;
    if (game.is_hazard(snake.head)) return SoundEffect::hazard;
    if (is_low_on_health(game, snake) && snake.condition.health % steps_between_warnings == 0)
        return SoundEffect::low_health;
    return std::nullopt;
}

/// Even the edges of the board are heard in both ears, which is kinder in headphones.
float pan_of(const Maze& maze, Cell cell) {
    constexpr float widest = 0.8F;
    const auto across =
        static_cast<float>(maze.point(cell).x) / static_cast<float>(maze.width() - 1);
    return widest * (2 * across - 1);
}

}  // namespace

std::vector<Sound> sounds_of_step(const Game& game, SnakeSet heard) {
    std::vector<Sound> sounds;
    const auto has = [&](SoundEffect effect) {
        return std::ranges::count(sounds, effect, &Sound::effect) > 0;
    };
    const auto play = [&](std::optional<SoundEffect> effect, Cell cell) {
        if (effect && !has(*effect)) sounds.push_back({*effect, pan_of(game.maze(), cell)});
    };
    const StepEvents& events = game.events();

    // A meal or a crash drowns out the turn that led to it.
    events.each<Turned>([&](const Turned& turn) {
        const Snake& snake = game.snake(turn.snake);
        const bool quiet = snake.alive() && snake.move.met != Content::item;
        if (heard[turn.snake] && quiet) play(SoundEffect::turn, snake.head);
    });
    events.each<Ate>([&](const Ate& ate) {
        if (is_heard(game, ate.snake, heard)) play(sounds_of(ate.item).eaten, ate.item.cell);
    });
    events.each<Crashed>([&](const Crashed& crash) {
        const Snake& snake = game.snake(crash.snake);
        play(death_sound(snake), snake.head);
    });
    for (const Snake& snake : game.snakes()) play(health_sound(game, snake, heard), snake.head);

    events.each<Appeared>(
        [&](const Appeared& event) { play(sounds_of(event.item).appeared, event.item.cell); });
    events.each<Expired>([&](const Expired& event) {
        if (!has_opened(game, event.item)) play(sounds_of(event.item).expired, event.item.cell);
    });
    events.each<Moved>([&](const Moved& event) {
        if (event.item.kind == ItemKind::crate) play(SoundEffect::push_crate, event.item.cell);
    });
    events.each<Triggered>([&](const Triggered& event) {
        const auto snake = triggering_snake(game, event);
        if (!snake || is_heard(game, *snake, heard)) play(sound_of(event.twist), event.cell);
    });

    if (game.maze().has_portals() && !has(sound_of(TwistId::warp))) {
        for (const Snake& snake : game.snakes()) {
            if (is_heard(game, snake.id, heard) && has_leapt(game, snake))
                play(SoundEffect::portal, snake.head);
        }
    }

    const auto winner = game.winner();
    if (game.status() == Status::won || (winner && heard[*winner]))
        sounds.push_back({SoundEffect::win});
    return sounds;
}

}  // namespace serpiente
