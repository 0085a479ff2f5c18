#pragma once

#include <vector>

#include "app/cue.hpp"

namespace serpiente {

inline constexpr int sample_rate = 48'000;

/// A cue's sound, in mono samples from -1 to 1. It starts and ends in silence.
std::vector<float> synthesise(Cue cue);

}  // namespace serpiente
