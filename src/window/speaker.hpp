#pragma once

#include <SDL.h>

#include <memory>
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

    /// `volume` is that of the sounds. `busy` says that more will soon follow, as they do in play.
    void update(std::vector<Sound> sounds, int volume, const Music& music, bool busy,
                TimePoint now);

    [[nodiscard]] std::optional<TimePoint> deadline() const {
        return music_.tune ? std::nullopt : close_at_;
    }

private:
    void stay_open_until(TimePoint time);

    // These, and the three members after them, belong to the worker.
    void open();
    void close();
    void play(const std::vector<Sound>& sounds, int volume, const Music& music);

    SDL_AudioDeviceID device_ = 0;
    bool open_failed_ = false;             // Whether opening has failed since the last silence.
    std::unique_ptr<audio::Mixer> mixer_;  // Made with the first sound.

    std::optional<TimePoint> close_at_;
    int volume_ = 0;
    Music music_;
    Worker worker_;
};

}  // namespace serpiente
