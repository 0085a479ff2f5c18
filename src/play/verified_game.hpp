#pragma once

#include "play/splits.hpp"
#include "play/timeline.hpp"

namespace serpiente {

/// A recording that has been played through, so that it can be shown, raced or continued at once.
struct VerifiedGame {
    LoadedRecording loaded;
    Timeline timeline;
    Game last;
    Splits splits;
};

}  // namespace serpiente
