#include "sound/mixer.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace serpiente {

void Mixer::load(SoundEffect sound, std::vector<float> samples) {
    sounds_.at(static_cast<std::size_t>(sound)) = std::move(samples);
}

void Mixer::play(SoundEffect sound) {
    if (silent()) gain_ = wanted_gain_;
    const auto is_starting = [&](const Voice& v) { return v.sound == sound && v.position == 0; };
    if (std::ranges::none_of(voices_, is_starting)) voices_.push_back({sound});
}

void Mixer::set_volume(int volume) {
    assert(volume >= 0 && volume <= 100);
    const float level = static_cast<float>(volume) / 100;
    wanted_gain_ = level * std::sqrt(level);  // Ears hear equal steps in this as roughly equal.
}

void Mixer::mix(std::span<float> output) {
    std::ranges::fill(output, 0.F);
    if (silent()) return;

    const auto rest_of = [&](const Voice& voice) {
        return std::span(sounds_.at(static_cast<std::size_t>(voice.sound))).subspan(voice.position);
    };
    for (Voice& voice : voices_) {
        const auto rest = rest_of(voice);
        const std::size_t count = std::min(rest.size(), output.size());
        for (std::size_t i = 0; i < count; ++i) output[i] += rest[i];
        voice.position += count;
    }
    std::erase_if(voices_, [&](const Voice& voice) { return rest_of(voice).empty(); });

    constexpr float fastest_change = 100.F / sample_rate;
    for (float& sample : output) {
        gain_ += std::clamp(wanted_gain_ - gain_, -fastest_change, fastest_change);
        sample *= gain_;
        sample /= std::sqrt(1 + sample * sample);  // Soft clipping, which never reaches 1.
    }
}

}  // namespace serpiente
