#include "sound/sound_effect.hpp"

#include <algorithm>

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
bool is_heard(const Game& game, SnakeId snake, int heard) {
    return (game.is_solo() ? first_snake : snake) < heard;
}

/// Whether a twist went off at the meal of a snake that is not heard.
bool is_unheard_meal(const Game& game, const Triggered& event, int heard) {
    bool unheard = false;
    game.events().each<Ate>([&](const Ate& ate) {
        unheard = unheard || (ate.item.cell == event.cell && !is_heard(game, ate.snake, heard));
    });
    return unheard;
}

/// A crate that goes from its mark has opened, and has not broken.
bool has_opened(const Game& game, const Item& item) {
    bool opened = false;
    game.events().each<Triggered>([&](const Triggered& event) {
        opened = opened || (event.twist == TwistId::crates && event.cell == item.cell);
    });
    return opened;
}

}  // namespace

std::vector<SoundEffect> sounds_of_step(const Game& game, int heard) {
    std::vector<SoundEffect> sounds;
    const auto play = [&](std::optional<SoundEffect> sound) {
        if (sound && std::ranges::find(sounds, *sound) == sounds.end()) sounds.push_back(*sound);
    };
    const StepEvents& events = game.events();

    // A meal or a crash drowns out the turn that led to it.
    events.each<Turned>([&](const Turned& turn) {
        const Move& move = game.snake(turn.snake).move;
        const bool quiet = move.crash == Crash::none && move.met != Content::item;
        if (turn.snake < heard && quiet) play(SoundEffect::turn);
    });
    events.each<Ate>([&](const Ate& ate) {
        if (is_heard(game, ate.snake, heard)) play(sounds_of(ate.item).eaten);
    });

    bool crashed = false;
    events.each<Crashed>([&](const Crashed&) { crashed = true; });
    if (crashed) play(SoundEffect::crash);

    events.each<Appeared>([&](const Appeared& event) { play(sounds_of(event.item).appeared); });
    events.each<Expired>([&](const Expired& event) {
        if (!has_opened(game, event.item)) play(sounds_of(event.item).expired);
    });
    events.each<Moved>([&](const Moved& event) {
        if (event.item.kind == ItemKind::crate) play(SoundEffect::push_crate);
    });
    events.each<Triggered>([&](const Triggered& event) {
        if (!is_unheard_meal(game, event, heard)) play(sound_of(event.twist));
    });

    const auto winner = game.winner();
    if (game.status() == Status::won || (winner && *winner < heard)) play(SoundEffect::win);
    return sounds;
}

}  // namespace serpiente
