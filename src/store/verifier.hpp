#pragma once

#include <chrono>
#include <functional>

#include "formats/playback.hpp"
#include "store/saved_games.hpp"

namespace serpiente {

/// Plays a recording through, a slice of time at a time. A valid one can take minutes, since each
/// of its checksums covers the whole board. Whatever does not verify is thrown as an Error.
class Verifier {
public:
    static constexpr std::chrono::milliseconds slice{10};

    explicit Verifier(Replay replay) : replay_(std::move(replay)), playback_(replay_.recording) {}
    Verifier(const Verifier&) = delete;
    Verifier& operator=(const Verifier&) = delete;

    /// Plays on for a slice, and shows each step to `on_step`. Returns whether it is at the end.
    bool advance(const std::function<void(const Game&)>& on_step = {});

    [[nodiscard]] const Game& game() const { return playback_.game(); }
    [[nodiscard]] const Recording& recording() const { return replay_.recording; }

    /// Gives the replay up, after which it cannot advance.
    [[nodiscard]] Replay take_replay() { return std::move(replay_); }

private:
    Replay replay_;
    Playback playback_;
};

}  // namespace serpiente
