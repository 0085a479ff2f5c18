#pragma once

#include <vector>

#include "sound/sound_effect.hpp"
#include "sound/voices.hpp"

namespace serpiente::audio {

/// The notes of a sound, in the key of its tune and at its place between the ears.
std::vector<Note> notes_of(const Sound& sound);

}  // namespace serpiente::audio
