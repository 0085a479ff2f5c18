#pragma once

#include <cstddef>

#include "play/seat.hpp"

namespace serpiente {

/// Plays a recording again, and compares the game with the checksums and the result that it stores.
/// Whatever differs is thrown as an Error. The recording must outlive it.
class Playback {
public:
    explicit Playback(const Recording& recording);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] bool at_end() const { return game_.steps() == recording_->steps; }

    /// Takes the next recorded step. There must be one.
    void step();

private:
    friend Game play_through(const Recording& recording);

    void verify();

    const Recording* recording_;
    Game game_;
    RecordingSeat seat_;
    std::size_t next_check_ = 0;
};

/// The game at the end of a recording, verified all the way.
Game play_through(const Recording& recording);

}  // namespace serpiente
