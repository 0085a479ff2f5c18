#pragma once

#include <array>
#include <span>
#include <vector>

#include "sound/synth.hpp"

namespace serpiente {

/// Adds up the sounds that are playing.
class Mixer {
public:
    /// Gives the mixer a sound's samples. Synthesis takes a while, so the caller chooses when.
    void load(SoundEffect sound, std::vector<float> samples);

    /// Starts a sound that has been loaded, unless the same one is only just starting.
    void play(SoundEffect sound);

    /// From 0 to 100. It glides to the new level, since a jump would click.
    void set_volume(int volume);

    /// Produces the next samples. However many sounds overlap, they stay within -1 to 1.
    void mix(std::span<float> output);

    [[nodiscard]] bool silent() const { return voices_.empty(); }

private:
    struct Voice {
        SoundEffect sound;
        std::size_t position = 0;
    };

    std::array<std::vector<float>, sound_effect_count> sounds_;
    std::vector<Voice> voices_;
    float gain_ = 0;
    float wanted_gain_ = 0;
};

}  // namespace serpiente
