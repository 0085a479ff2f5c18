#pragma once

#include <SDL.h>

#include <optional>
#include <vector>

#include "app/time.hpp"
#include "sound/mixer.hpp"
#include "store/worker.hpp"

namespace serpiente {

/// The sound device. An open one wakes the processor dozens of times a second, so it is closed
/// after a silence; and opening it can take longer than a frame, so a worker does all of this.
/// With no device, nothing is heard and nothing goes wrong.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// `busy` says that more cues will soon follow, as they do during play.
    void update(std::vector<Cue> cues, int volume, bool busy, Time now);
    [[nodiscard]] std::optional<Time> deadline() const { return close_at_; }

private:
    // These, and the four members after them, belong to the worker.
    void open();
    void close();
    void play(const std::vector<Cue>& cues, int volume);

    SDL_AudioDeviceID device_ = 0;
    bool absent_ = false;  // Whether opening has failed since the last silence.
    bool tuned_ = false;
    Mixer mixer_;

    std::optional<Time> close_at_;
    int volume_ = 0;
    Worker worker_;
};

}  // namespace serpiente
