#pragma once

#include <vector>

#include "sound/sound_effect.hpp"

namespace serpiente {

inline constexpr int sample_rate = 48'000;

/// Computes a sound, as mono samples from -1 to 1. It starts and ends in silence.
std::vector<float> synthesise(SoundEffect sound);

}  // namespace serpiente
