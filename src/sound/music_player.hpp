#pragma once

#include <array>
#include <optional>

#include "sound/fader.hpp"
#include "sound/music.hpp"
#include "sound/reverb.hpp"
#include "sound/tune.hpp"

namespace serpiente::audio {

/// Plays one tune round and round. It reads each bar as it comes to it.
class Sequencer {
public:
    Sequencer(const Tune& tune, int first_bar)
        : tune_(&tune), next_bar_(first_bar), reverb_(tune.room) {}

    /// A change in `layers` is heard from the next bar line.
    Block next_block(int layers);

    [[nodiscard]] int next_bar() const { return next_bar_; }
    [[nodiscard]] const Voices& voices() const { return voices_; }

private:
    void start_bar(int layers);

    const Tune* tune_;
    int next_bar_;
    int blocks_left_ = 0;  // In this bar.
    Voices voices_;
    Reverb reverb_;
};

/// Plays the music that is wanted, fading one tune out before the next comes in. A tune that comes
/// back goes on from the bar after the last one heard, so short games do not all hear its opening.
class MusicPlayer {
public:
    static constexpr float fade_seconds = 0.4F;

    void set(const Music& music) { wanted_ = music; }

    /// Ends the tune with no fade.
    void stop();

    Block next_block();

    [[nodiscard]] bool silent() const { return !playing_ && !wanted_.tune; }

private:
    Music wanted_;
    TuneId tune_ = TuneId::menu;  // The one that is playing, if any is.
    std::optional<Sequencer> playing_;
    std::array<int, tune_count> next_bars_{};
    Fader fader_{fade_seconds, music_ceiling};
};

}  // namespace serpiente::audio
