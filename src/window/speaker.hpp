#pragma once

#include <SDL.h>

#include <optional>
#include <vector>

#include "play/time.hpp"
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

    /// `busy` says that more sounds will soon follow, as they do during play.
    void update(std::vector<SoundEffect> sounds, int volume, bool busy, TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const { return close_at_; }

private:
    // These, and the four members after them, belong to the worker.
    void open();
    void close();
    void play(const std::vector<SoundEffect>& sounds, int volume);

    SDL_AudioDeviceID device_ = 0;
    bool open_failed_ = false;  // Whether opening has failed since the last silence.
    bool sounds_loaded_ = false;
    Mixer mixer_;

    std::optional<TimePoint> close_at_;
    int volume_ = 0;
    Worker worker_;
};

}  // namespace serpiente
