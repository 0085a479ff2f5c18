#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace serpiente::audio {

inline constexpr int sample_rate = 48'000;

/// One moment of sound, from -1 to 1 in each ear.
struct Sample {
    float left = 0;
    float right = 0;

    friend bool operator==(const Sample&, const Sample&) = default;
};

/// All sound is made in blocks of 2.5 ms. Notes start only between blocks, and their envelopes are
/// straight lines within one, which keeps the work for each sample small.
inline constexpr int block_size = 120;
inline constexpr float block_seconds = static_cast<float>(block_size) / sample_rate;
using Block = std::array<Sample, block_size>;

/// What a note sounds like. It is a sine wave whose phase is bent by a second one, which is known
/// as FM synthesis, and it may be mixed with noise. Times are in seconds.
struct Instrument {
    float attack = 0.005F;  ///< Any shorter, and the start is heard as a click.
    float decay = 1;        ///< In this time, the level falls about two thirds of the way to...
    float sustain = 0;      ///< ...this share of its peak.
    float release = 0.1F;   ///< How long it takes to die away, once it is no longer held.
    float ratio = 1;        ///< Of the second wave's frequency, and the noise's, to the note's.
    float brightness = 0;   ///< How far the second wave bends the first, in radians.
    float twang = 0;        ///< More brightness, which fades three times as fast as the level.
    float vibrato = 0;      ///< In semitones.
    float drop = 0;         ///< It starts this many semitones sharp, as a drum's skin does.
    float noise = 0;        ///< The share of it that is noise.
};

struct Note {
    Instrument instrument;
    float start = 0;  ///< In seconds from now.
    float held = 0;   ///< For how many seconds, before its release.
    float pitch = 0;  ///< In semitones, as MIDI counts them: middle C is 60.
    float slide = 0;  ///< How many semitones the pitch moves by the end.
    float volume = 0;
    float pan = 0;  ///< From -1 on the left to 1 on the right.
};

/// The notes that are sounding or waiting to start. They have a fixed space.
class Voices {
public:
    static constexpr std::size_t capacity = 128;

    /// A note for which there is no room is left out, since cutting another short would click.
    void start(const Note& note);

    /// Adds the next block of every note to `block`.
    void add_to(Block& block);

    [[nodiscard]] std::size_t count() const { return count_; }

private:
    using Wave = std::array<float, block_size>;

    struct Voice {
        Note note;
        int age = 0;  // In blocks, and negative until it starts.
        // These are as the last block left them. Phases are in turns.
        float level = 0;
        float bend = 0;
        float phase = 0;
        float second_phase = 0;
        float low_noise = 0;
        float band_noise = 0;
    };

    /// Returns whether the note goes on.
    bool add_voice(Voice& voice, Block& block);
    void mix_in_noise(Voice& voice, float turns_per_sample, Wave& wave);

    std::array<Voice, capacity> voices_;
    std::size_t count_ = 0;
    std::uint32_t random_ = 1;
};

}  // namespace serpiente::audio
