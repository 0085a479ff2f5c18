#pragma once

#include <cstddef>

#include "core/game.hpp"
#include "formats/recording.hpp"

namespace serpiente {

/// Plays a recording again, holding each step to the checksums and the result that it stores.
/// Whatever differs is thrown as an Error. A copy is a bookmark. The recording must outlive it.
class Playback {
public:
    explicit Playback(const Recording& recording);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] bool at_end() const { return game_.steps() == recording_->steps; }

    /// Takes the next recorded step. There must be one.
    void step();

private:
    void confirm();

    const Recording* recording_;
    Game game_;
    std::size_t next_turn_ = 0;
    std::size_t next_check_ = 0;
};

/// The game at the end of a recording, confirmed all the way.
Game play_through(const Recording& recording);

}  // namespace serpiente
