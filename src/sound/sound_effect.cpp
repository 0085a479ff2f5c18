#include "sound/sound_effect.hpp"

namespace serpiente {

namespace {

struct ItemSounds {
    SoundEffect eaten;
    std::optional<SoundEffect> appeared;
    std::optional<SoundEffect> expired;
};

/// The one place that knows what each kind of item sounds like.
ItemSounds sounds_of(const Item& item) {
    switch (item.kind) {
        case ItemKind::extra:
            return {SoundEffect::eat_extra, SoundEffect::extra_appears, SoundEffect::extra_expires};
        case ItemKind::food:
            break;
    }
    return {SoundEffect::eat};
}

}  // namespace

std::vector<SoundEffect> sounds_of_step(const Game& game, int heard) {
    std::vector<SoundEffect> sounds;
    const auto play = [&](std::optional<SoundEffect> sound) {
        if (sound) sounds.push_back(*sound);
    };
    const StepEvents& events = game.events();

    // A meal or a crash drowns out the turn that led to it.
    events.each<Turned>([&](const Turned& turn) {
        const Move& move = game.snake(turn.snake).move;
        const bool quiet = move.crash == Crash::none && move.met != Content::item;
        if (turn.snake < heard && quiet) play(SoundEffect::turn);
    });
    events.each<Ate>([&](const Ate& ate) {
        if (ate.snake < heard) play(sounds_of(ate.item).eaten);
    });

    bool crashed = false;
    events.each<Crashed>([&](const Crashed&) { crashed = true; });
    if (crashed) play(SoundEffect::crash);

    events.each<Appeared>([&](const Appeared& event) { play(sounds_of(event.item).appeared); });
    events.each<Expired>([&](const Expired& event) { play(sounds_of(event.item).expired); });

    const auto winner = game.winner();
    if (game.status() == Status::won || (winner && *winner < heard)) play(SoundEffect::win);
    return sounds;
}

}  // namespace serpiente
