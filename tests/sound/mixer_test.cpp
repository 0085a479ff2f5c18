// Each sound is also left in sounds/, beside the program, for anyone who wants to listen.

#include "sound/mixer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "store/files.hpp"

namespace serpiente {
namespace {

class Sound : public testing::Test {
protected:
    Sound() {
        for (int i = 0; i < sound_effect_count; ++i) mixer.load(sound(i), synthesise(sound(i)));
        mixer.set_volume(100);
    }

    static SoundEffect sound(int number) { return static_cast<SoundEffect>(number); }

    void mix_a_block() {
        std::array<float, 512> block{};
        mixer.mix(block);
        samples.insert(samples.end(), block.begin(), block.end());
    }

    /// Goes on until there is silence, so that the way into it is heard too.
    void mix_the_rest() {
        while (!mixer.silent()) mix_a_block();
        mix_a_block();
    }

    [[nodiscard]] float peak() const { return std::abs(std::ranges::max(samples, {}, fabsf)); }

    /// How far any sample is from the line through the two before it. A tone bends gently, while a
    /// click is a jump, and shows here at its full height.
    [[nodiscard]] float sharpest_bend() const {
        float sharpest = 0;
        for (std::size_t i = 2; i < samples.size(); ++i) {
            sharpest =
                std::max(sharpest, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
        }
        return sharpest;
    }

    void save(const std::string& name) const {
        const auto bytes = [](std::size_t number, int count) {
            std::string text;
            for (; count > 0; --count, number >>= 8U) text += static_cast<char>(number);
            return text;
        };
        constexpr std::size_t rate = sample_rate;
        const std::size_t size = 2 * samples.size();
        std::string wav = "RIFF" + bytes(36 + size, 4) + "WAVEfmt " + bytes(16, 4) + bytes(1, 2) +
                          bytes(1, 2) + bytes(rate, 4) + bytes(2 * rate, 4) + bytes(2, 2) +
                          bytes(16, 2) + "data" + bytes(size, 4);
        for (const float sample : samples) {
            wav += bytes(static_cast<std::size_t>(std::lround(sample * 32767)), 2);
        }
        write_file(Path(SERPIENTE_PROGRAM).parent_path() / "sounds" / (name + ".wav"), wav);
    }

    Mixer mixer;
    std::vector<float> samples{0, 0};
};

TEST_F(Sound, EveryCueIsHeardWithNoClippingAndNoClicks) {
    for (int i = 0; i < sound_effect_count; ++i) {
        SCOPED_TRACE(i);
        samples = {0, 0};
        mixer.play(sound(i));
        mix_the_rest();
        save("cue-" + std::to_string(i));
        EXPECT_GT(peak(), 0.05);
        EXPECT_LT(peak(), 0.7);
        EXPECT_LT(sharpest_bend(), 0.04);
    }
}

TEST_F(Sound, AllAtOnceTheyNeitherClipNorClick) {
    for (int i = 0; i < sound_effect_count; ++i) mixer.play(sound(i));
    mix_the_rest();
    save("all");
    EXPECT_LT(peak(), 0.95);
    EXPECT_LT(sharpest_bend(), 0.08);
}

TEST_F(Sound, MutingFadesOutWithoutAClick) {
    mixer.load(SoundEffect::win, std::vector(5000, 0.5F));
    mixer.play(SoundEffect::win);
    samples.clear();
    mix_a_block();
    mixer.set_volume(0);
    mix_the_rest();
    EXPECT_LT(sharpest_bend(), 0.002);
    EXPECT_EQ(samples.at(1024), 0);
}

TEST_F(Sound, TwoSnakesEatingAtOnceAreNoLouderThanOne) {
    mixer.play(SoundEffect::eat);
    mix_the_rest();
    const float alone = peak();
    mixer.play(SoundEffect::eat);
    mixer.play(SoundEffect::eat);
    mix_the_rest();
    EXPECT_EQ(peak(), alone);
}

}  // namespace
}  // namespace serpiente
