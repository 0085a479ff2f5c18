#pragma once

#include <chrono>
#include <functional>

#include "play/playback.hpp"
#include "play/verified_game.hpp"
#include "store/task.hpp"

namespace serpiente {

/// Plays a recording through, a slice of time at a time. A valid one can take minutes, since each
/// of its checksums covers the whole board. Whatever does not verify is thrown as an Error.
class Verifier {
public:
    static constexpr std::chrono::milliseconds slice{10};

    explicit Verifier(LoadedRecording loaded)
        : loaded_(std::move(loaded)), playback_(loaded_.recording) {}
    Verifier(const Verifier&) = delete;
    Verifier& operator=(const Verifier&) = delete;

    /// Plays on for a slice, and shows each step to `on_step`. Returns whether it is at the end.
    bool advance(const std::function<void(const Game&)>& on_step = {});

    [[nodiscard]] const Game& game() const { return playback_.game(); }
    [[nodiscard]] const Recording& recording() const { return loaded_.recording; }

    /// Gives the recording up, after which it cannot advance.
    [[nodiscard]] LoadedRecording take_recording() { return std::move(loaded_); }

private:
    LoadedRecording loaded_;
    Playback playback_;
};

/// Reads a recording and plays it through in the background. The task throws Error if it cannot be
/// read or does not verify.
Task<VerifiedGame> start_verifying(Worker& worker, std::chrono::milliseconds max_wait,
                                   std::function<LoadedRecording()> read);

/// The same on this thread, for as long as it takes.
std::shared_ptr<VerifiedGame> verify(LoadedRecording loaded);

}  // namespace serpiente
