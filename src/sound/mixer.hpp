#pragma once

#include <span>

#include "sound/effect_player.hpp"
#include "sound/music_player.hpp"

namespace serpiente::audio {

/// Effects over music, for a device that asks for any number of samples at a time.
class Mixer {
public:
    /// Produces the next samples, which stay within -1 to 1. It allocates nothing.
    void mix(std::span<Sample> output);

    EffectPlayer effects;
    MusicPlayer music;

private:
    Block block_;
    std::size_t used_ = block_.size();
};

}  // namespace serpiente::audio
