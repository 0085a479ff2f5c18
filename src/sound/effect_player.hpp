#pragma once

#include <bitset>

#include "sound/effect_notes.hpp"
#include "sound/fader.hpp"

namespace serpiente::audio {

/// Plays sound effects, any number at once.
class EffectPlayer {
public:
    /// Starts a sound, unless the same effect is only just starting.
    void play(const Sound& sound) {
        const auto effect = static_cast<std::size_t>(sound.effect);
        if (starting_[effect]) return;
        starting_.set(effect);
        for (const Note& note : notes_of(sound)) voices_.start(note);
    }

    /// From 0 to 100.
    void set_volume(int volume) {
        if (silent()) return fader_.jump_to(volume);
        fader_.glide_to(volume);
    }

    Block next_block() {
        Block block;
        starting_.reset();
        if (silent()) return block;
        voices_.add_to(block);
        fader_.apply(block);
        return block;
    }

    [[nodiscard]] bool silent() const { return voices_.count() == 0; }

private:
    Voices voices_;
    std::bitset<sound_effect_count> starting_;
    Fader fader_{0.01F, effects_ceiling};
};

}  // namespace serpiente::audio
