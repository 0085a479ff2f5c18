#include <gmock/gmock.h>

#include <set>

#include "sound/measures.hpp"
#include "support/picture.hpp"

namespace serpiente::audio {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

SoundEffect nth_effect(int number) { return static_cast<SoundEffect>(number); }

/// The silence before and after is included, so that the ways in and out are measured too.
Samples render_effects(const std::vector<Sound>& sounds) {
    EffectPlayer player;
    player.set_volume(100);
    for (const Sound& sound : sounds) player.play(sound);
    Samples samples(2);
    while (!player.silent()) append(samples, player.next_block());
    append(samples, player.next_block());
    return samples;
}

TEST(SoundEffects, EachIsItsOwnAndIsHeardWithNoClippingAndNoClicks) {
    std::set<double> loudnesses;
    for (int i = 0; i < sound_effect_count; ++i) {
        SCOPED_TRACE(i);
        const Samples samples = render_effects({{nth_effect(i)}});
        save_sound("effect-" + std::to_string(i), samples);
        const Measures heard(samples);
        loudnesses.insert(heard.decibels);
        EXPECT_GT(heard.peak, 0.05);
        EXPECT_LT(heard.peak, 0.5);
        const bool has_noise = std::ranges::any_of(
            notes_of({nth_effect(i)}), [](const Note& note) { return note.instrument.noise > 0; });
        EXPECT_LT(heard.bend, has_noise ? 0.1 : 0.025);
        EXPECT_LT(Measures(std::span(samples).first(6)).peak, 0.01);
        EXPECT_LT(Measures(std::span(samples).last(block_size + 4)).peak, 0.001);
        const bool is_twist = nth_effect(i) >= SoundEffect::first_twist;
        EXPECT_LT(samples.size(), (is_twist ? 0.65 : 1.8) * sample_rate);
    }
    EXPECT_EQ(std::ssize(loudnesses), sound_effect_count);
}

TEST(SoundEffects, AllAtOnceInOneEarOverMusicTheyDoNotClip) {
    Mixer mixer;
    mixer.music.set({TuneId::volcano, layer_count, 100});
    mixer.effects.set_volume(100);
    for (int i = 0; i < sound_effect_count; ++i) mixer.effects.play({nth_effect(i), 0.8F});
    const Measures heard(mix_for(1, mixer));
    EXPECT_GT(heard.peak, 0.6);
    EXPECT_LT(heard.peak, 0.95);
}

TEST(SoundEffects, MutingFadesOutWithoutAClick) {
    Mixer mixer;
    mixer.effects.set_volume(100);
    mixer.effects.play({SoundEffect::countdown});
    Samples samples = mix_for(0.02, mixer);
    mixer.effects.set_volume(0);
    append(samples, mix_for(0.03, mixer));
    EXPECT_LT(Measures(samples).bend, 0.003);
    EXPECT_EQ(Measures(std::span(samples).last(600)).peak, 0);
}

TEST(SoundEffects, TwoSnakesEatingAtOnceAreNoLouderThanOne) {
    EXPECT_TRUE(render_effects({{SoundEffect::eat}, {SoundEffect::eat}}) ==
                render_effects({{SoundEffect::eat}}));
}

TEST(SoundEffects, ARunOfApplesClimbsTheScaleOfTheTune) {
    const auto pitches = [](TuneId tune, int apples) {
        std::vector<int> heard;
        for (int run = 0; run < apples; ++run) {
            const Samples samples = render_effects({{SoundEffect::eat, 0, tune, run}});
            heard.push_back(pitch_in(std::span(samples).subspan(3000, 2400), 64, 88));
        }
        return heard;
    };
    EXPECT_THAT(pitches(TuneId::garden, 10), ElementsAre(67, 69, 71, 72, 74, 76, 78, 79, 74, 76));
    EXPECT_THAT(pitches(TuneId::desert, 4), ElementsAre(74, 75, 78, 79));
}

TEST(SoundEffects, OthersMoveToTheKeyOfTheTune) {
    const auto pitch = [](TuneId tune) {
        return pitch_in(render_effects({{SoundEffect::menu_move, 0, tune}}), 64, 80);
    };
    EXPECT_EQ(pitch(TuneId::menu), 72);
    EXPECT_EQ(pitch(TuneId::garden), 67);
    EXPECT_EQ(pitch(TuneId::temple), 74);  // D major has the notes of B minor.
}

TEST(SoundEffects, ACrashIsDeepAndLouderThanAnApple) {
    const Samples crash = render_effects({{SoundEffect::crash}});
    const Samples apple = render_effects({{SoundEffect::eat}});
    EXPECT_LT(pitch_in(std::span(crash).first(12'000), 24, 84), 45);
    EXPECT_GT(Measures(crash).left_power, 2 * Measures(apple).left_power);
}

TEST(SoundEffects, PanningMovesASoundAndKeepsItsLoudness) {
    const Measures middle(render_effects({{SoundEffect::turn}}));
    const Measures left(render_effects({{SoundEffect::turn, -0.8F}}));
    EXPECT_EQ(middle.left_power, middle.right_power);
    EXPECT_NEAR(left.left_power / left.right_power, 9, 0.01);
    EXPECT_NEAR(left.decibels, middle.decibels, 0.01);
}

TEST(StepSounds, ComeFromWhereTheyHappen) {
    Game game = game_of({}, R"(
        oo>..
        .....
        .....
        ..*..)");
    const auto pan_after = [&](std::string_view moves) {
        play(game, moves);
        return sounds_of_step(game).at(0).pan;
    };
    EXPECT_FLOAT_EQ(pan_after("D"), 0);
    EXPECT_FLOAT_EQ(pan_after("L"), -0.4F);
    EXPECT_FLOAT_EQ(pan_after("D R R R U"), 0.8F);
}

TEST(StepSounds, APortalIsHeardAndAnOpenEdgeOrAWalkOverAnExitIsNot) {
    Game game = game_of({}, R"(
        oo>B.
        .....
        .b...
        ....*)");
    Game unheard = game;
    play(unheard, "R");
    EXPECT_THAT(sounds_of_step(unheard, {}), IsEmpty());

    play(game, "R");
    EXPECT_THAT(sounds_of_step(game), ElementsAre(SoundEffect::portal));
    for (int step = 0; step < 6; ++step) {
        play(game, "R");
        EXPECT_THAT(sounds_of_step(game), IsEmpty()) << step;
    }
}

}  // namespace
}  // namespace serpiente::audio
