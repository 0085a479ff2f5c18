#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace serpiente {

void Mixer::learn(Cue cue, std::vector<float> samples) {
    sounds_.at(static_cast<std::size_t>(cue)) = std::move(samples);
}

void Mixer::play(Cue cue) {
    if (silent()) gain_ = wanted_gain_;
    const auto is_starting = [&](const Voice& v) { return v.cue == cue && v.position == 0; };
    if (std::ranges::none_of(voices_, is_starting)) voices_.push_back({cue});
}

void Mixer::set_volume(int volume) {
    const float level = static_cast<float>(volume) / 100;
    wanted_gain_ = level * std::sqrt(level);  // Ears hear equal steps in this as roughly equal.
}

void Mixer::mix(std::span<float> output) {
    std::ranges::fill(output, 0.F);
    if (silent()) return;

    const auto sound_of = [&](const Voice& voice) {
        return std::span(sounds_.at(static_cast<std::size_t>(voice.cue))).subspan(voice.position);
    };
    for (Voice& voice : voices_) {
        const auto rest = sound_of(voice);
        const std::size_t count = std::min(rest.size(), output.size());
        for (std::size_t i = 0; i < count; ++i) output[i] += rest[i];
        voice.position += count;
    }
    std::erase_if(voices_, [&](const Voice& voice) { return sound_of(voice).empty(); });

    constexpr float fastest_change = 100.F / sample_rate;
    for (float& sample : output) {
        gain_ += std::clamp(wanted_gain_ - gain_, -fastest_change, fastest_change);
        sample *= gain_;
        sample /= std::sqrt(1 + sample * sample);  // Nearly nothing when quiet; never reaches 1.
    }
}

}  // namespace serpiente
