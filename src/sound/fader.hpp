#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>

#include "sound/voices.hpp"

namespace serpiente::audio {

/// A volume control, which glides because a jump would click, and a limit on what comes out of it.
class Fader {
public:
    /// `seconds` is how long it takes to reach a new volume. No sample comes out above `ceiling`.
    Fader(float seconds, float ceiling) : samples_(seconds * sample_rate), ceiling_(ceiling) {}

    /// From 0 to 100.
    void glide_to(int volume) {
        assert(volume >= 0 && volume <= 100);
        const float wanted = static_cast<float>(volume) / 100;
        if (wanted != wanted_) step_ = std::abs(wanted - level_) / samples_;
        wanted_ = wanted;
    }

    void jump_to(int volume) {
        glide_to(volume);
        level_ = wanted_;
    }

    [[nodiscard]] bool is_down() const { return level_ == 0; }

    void apply(Block& block) {
        const float first = gain();
        level_ = std::clamp(wanted_, level_ - step_ * block_size, level_ + step_ * block_size);
        const float change = (gain() - first) / block_size;
        for (float now = first; Sample & sample : block) {
            now += change;
            sample = {limited(sample.left * now), limited(sample.right * now)};
        }
    }

private:
    /// Ears hear equal steps of the level in this as roughly equal.
    [[nodiscard]] float gain() const { return level_ * std::sqrt(level_); }

    /// Leaves a value alone up to two thirds of the ceiling, and bends the rest smoothly under it.
    [[nodiscard]] float limited(float value) const {
        const float room = ceiling_ / 3;
        const float excess = std::abs(value) - 2 * room;
        if (excess <= 0) return value;
        return std::copysign(2 * room + room * excess / (room + excess), value);
    }

    float samples_;
    float ceiling_;
    float level_ = 0;
    float wanted_ = 0;
    float step_ = 0;  // For each sample.
};

/// The two add up to less than 1, so effects over music never clip, whoever mixes them.
inline constexpr float effects_ceiling = 0.57F;
inline constexpr float music_ceiling = 0.42F;

}  // namespace serpiente::audio
