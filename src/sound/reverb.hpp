#pragma once

#include <array>
#include <cstddef>

#include "sound/voices.hpp"

namespace serpiente::audio {

/// The sound of a room: four echoes that feed one another, and lose their treble as they go round.
class Reverb {
public:
    /// `room` is from 0, out of doors, to 1, in a cave.
    explicit Reverb(float room) : feedback_(0.34F + 0.115F * room), wet_(0.14F + 0.16F * room) {}

    void apply(Block& block) {
        for (Sample& sample : block) {
            for (std::size_t i = 0; i < delays.size(); ++i)
                echoes_[i] += 0.4F * (lines_[(now_ - delays[i]) % length][i] - echoes_[i]);
            const auto [a, b, c, d] = echoes_;
            lines_[now_++ % length] = {sample.left + feedback_ * (a + b + c + d),
                                       sample.right + feedback_ * (a - b + c - d),
                                       feedback_ * (a + b - c - d), feedback_ * (a - b - c + d)};
            sample.left += wet_ * (b + c);
            sample.right += wet_ * (a + d);
        }
    }

private:
    static constexpr std::size_t length = 4096;
    /// In samples. They are primes, so that the echoes seldom coincide.
    static constexpr std::array<std::size_t, 4> delays{1693, 2381, 3089, 3947};

    float feedback_;
    float wet_;
    std::array<std::array<float, 4>, length> lines_{};
    std::array<float, 4> echoes_{};
    std::size_t now_ = 0;
};

}  // namespace serpiente::audio
