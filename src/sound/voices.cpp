#include "sound/voices.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace serpiente::audio {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// Of a number that is not negative.
float fraction_of(float number) { return number - static_cast<float>(static_cast<int>(number)); }

/// The sine of an angle of -4 turns or more. This polynomial is within 0.001 of it, and unlike
/// std::sin it lets the compiler work on several samples at once.
float sine(float turns) {
    const float x = 1 - 2 * fraction_of(turns + 4);
    const float square = x * x;
    return x * (1 - square) * (std::numbers::pi_v<float> - square * (2.0094F - square * 0.4386F));
}

float turns_per_sample_at(const Note& note, float time) {
    constexpr float concert_a = 69;
    const Instrument& instrument = note.instrument;
    const float slide = note.slide * time / (note.held + instrument.release);
    const float vibrato = instrument.vibrato * std::min(3 * time, 1.F) * sine(5.3F * time);
    const float drop = instrument.drop * std::exp(-std::min(50 * time, 20.F));
    return 440.F / sample_rate * std::exp2((note.pitch + slide + vibrato + drop - concert_a) / 12);
}

}  // namespace

void Voices::start(const Note& note) {
    if (count_ == capacity) return;
    voices_[count_++] = {note, -static_cast<int>(std::lround(note.start / block_seconds))};
}

void Voices::add_to(Block& block) {
    for (std::size_t i = 0; i < count_;) {
        Voice& voice = voices_[i];
        if (++voice.age <= 0 || add_voice(voice, block)) {
            ++i;
        } else {
            voice = voices_[--count_];
        }
    }
}

bool Voices::add_voice(Voice& voice, Block& block) {
    const Note& note = voice.note;
    const Instrument& instrument = note.instrument;

    // Where the envelopes will be at the end of this block.
    const float time = static_cast<float>(voice.age) * block_seconds;
    const float rise = std::min(time / instrument.attack, 1.F);
    const float fall = std::exp(-std::min(time / instrument.decay, 10.F));
    const float left = std::clamp(1 - (time - note.held) / instrument.release, 0.F, 1.F);
    const float level = note.volume * rise * left * left * left *
                        (instrument.sustain + (1 - instrument.sustain) * fall);
    const float bend =
        (instrument.brightness + instrument.twang * fall * fall * fall) * left * left / full_turn;

    const float step = turns_per_sample_at(note, time);
    const float second_step = step * instrument.ratio;
    const float bend_step = (bend - voice.bend) / block_size;
    Wave wave;
    for (int i = 0; i < block_size; ++i) {
        const auto n = static_cast<float>(i);
        const float second = sine(voice.second_phase + n * second_step);
        wave[static_cast<std::size_t>(i)] =
            sine(voice.phase + n * step + (voice.bend + n * bend_step) * second);
    }
    if (instrument.noise > 0) mix_in_noise(voice, second_step, wave);

    // The two ears get the same power between them, wherever the note is.
    const Sample gain{std::sqrt(1 - note.pan), std::sqrt(1 + note.pan)};
    const float first_level = voice.level;
    const float level_step = (level - first_level) / block_size;
    for (int i = 0; i < block_size; ++i) {
        const auto place = static_cast<std::size_t>(i);
        const float value = wave[place] * (first_level + static_cast<float>(i) * level_step);
        block[place].left += value * gain.left;
        block[place].right += value * gain.right;
    }

    // The second wave keeps its place against the first when their ratio is whole.
    const float turns = voice.phase + block_size * step;
    voice.second_phase = fraction_of(voice.second_phase + (turns - voice.phase) * instrument.ratio);
    voice.phase = fraction_of(turns);
    voice.level = level;
    voice.bend = bend;
    return left > 0;
}

/// White noise, through a state-variable filter that passes the band around one frequency.
void Voices::mix_in_noise(Voice& voice, float turns_per_sample, Wave& wave) {
    const float tuning = std::min(full_turn * turns_per_sample, 0.9F);  // More would be unstable.
    const float share = voice.note.instrument.noise;
    const float gain = share / std::sqrt(tuning);  // A low band is narrow, and so it is weak.
    float low = voice.low_noise;
    float band = voice.band_noise;
    for (float& value : wave) {
        random_ = random_ * 1'664'525U + 1'013'904'223U;
        const float white = static_cast<float>(random_ >> 16U) / 32'768 - 1;
        low += tuning * band;
        band += tuning * (white - low - 0.7F * band);
        value = (1 - share) * value + gain * band;
    }
    voice.low_noise = low;
    voice.band_noise = band;
}

}  // namespace serpiente::audio
