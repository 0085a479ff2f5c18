#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <string>
#include <vector>

#include "sound/mixer.hpp"
#include "store/files.hpp"

// What the tests measure, in place of listening.

namespace serpiente::audio {

using Samples = std::vector<Sample>;

inline Samples mix_for(double seconds, Mixer& mixer) {
    Samples samples(static_cast<std::size_t>(seconds * sample_rate));
    mixer.mix(samples);
    return samples;
}

inline void append(Samples& samples, std::span<const Sample> more) {
    samples.insert(samples.end(), more.begin(), more.end());
}

struct Measures {
    explicit Measures(std::span<const Sample> samples) {
        Sample last;
        Sample before_last;
        for (std::size_t i = 0; const Sample& now : samples) {
            peak = std::max({peak, std::abs(now.left), std::abs(now.right)});
            if (++i > 2) {
                bend = std::max({bend, std::abs(now.left - 2 * last.left + before_last.left),
                                 std::abs(now.right - 2 * last.right + before_last.right)});
            }
            offset += now.left + now.right;
            left_power += now.left * now.left;
            right_power += now.right * now.right;
            before_last = last;
            last = now;
        }
        const auto count = static_cast<double>(2 * samples.size());
        offset /= count;
        decibels = 10 * std::log10((left_power + right_power) / count);
    }

    float peak = 0;
    /// How far any sample is from the line through the two before it. A tone bends gently, while a
    /// click is a jump, and shows here at its full height.
    float bend = 0;
    double offset = 0;  ///< The mean, which is known as DC.
    double decibels = 0;
    double left_power = 0;
    double right_power = 0;
};

/// The strongest pitch in the left ear, to the nearest semitone.
inline int pitch_in(std::span<const Sample> samples, int lowest, int highest) {
    int strongest = 0;
    double most = 0;
    for (int pitch = lowest; pitch <= highest; ++pitch) {
        // Goertzel's filter.
        const double hertz = 440 * std::exp2((pitch - 69) / 12.0);
        const double tuning = 2 * std::cos(2 * std::numbers::pi * hertz / sample_rate);
        double a = 0;
        double b = 0;
        for (const Sample& sample : samples) {
            const double next = sample.left + tuning * a - b;
            b = a;
            a = next;
        }
        const double power = a * a + b * b - tuning * a * b;
        if (power > most) strongest = pitch;
        most = std::max(most, power);
    }
    return strongest;
}

/// Leaves a WAV file in sounds/, beside the program, for anyone who wants to listen.
inline void save_sound(const std::string& name, std::span<const Sample> samples) {
    std::string wav;
    const auto put = [&](std::size_t number, int bytes) {
        for (; bytes > 0; --bytes, number >>= 8U) wav += static_cast<char>(number);
    };
    constexpr std::size_t rate = sample_rate;
    wav += "RIFF";
    put(36 + 4 * samples.size(), 4);
    wav += "WAVEfmt ";
    put(16, 4);
    put(1, 2);
    put(2, 2);
    put(rate, 4);
    put(4 * rate, 4);
    put(4, 2);
    put(16, 2);
    wav += "data";
    put(4 * samples.size(), 4);
    for (const Sample& sample : samples) {
        put(static_cast<std::size_t>(std::lround(sample.left * 32767)), 2);
        put(static_cast<std::size_t>(std::lround(sample.right * 32767)), 2);
    }
    write_file(Path(SERPIENTE_PROGRAM).parent_path() / "sounds" / (name + ".wav"), wav);
}

}  // namespace serpiente::audio
