#include "store/verifier.hpp"

namespace serpiente {

bool Verifier::advance(const std::function<void(const Game&)>& on_step) {
    // Reading the clock costs more than an ordinary step.
    constexpr int steps_between_readings = 32;
    const auto end = std::chrono::steady_clock::now() + slice;
    while (!playback_.at_end()) {
        playback_.step();
        if (on_step) on_step(game());
        if (game().steps() % steps_between_readings == 0 && std::chrono::steady_clock::now() > end)
            break;
    }
    return playback_.at_end();
}

}  // namespace serpiente
