#include <gmock/gmock.h>

#include <set>

#include "sound/instruments.hpp"
#include "sound/measures.hpp"
#include "sound/notation.hpp"

namespace serpiente::audio {
namespace {

using testing::ElementsAre;

const Tune& nth_tune(int number) { return tune_of(static_cast<TuneId>(number)); }

std::vector<float> pitches_of(const Tune& tune, const Part& part, int bar) {
    std::vector<float> pitches;
    const BarNotes notes(tune, part, bar);
    for (const Note& note : notes.all()) pitches.push_back(note.pitch);
    return pitches;
}

Samples render_blocks(Sequencer& sequencer, int blocks, int layers) {
    Samples samples;
    for (int i = 0; i < blocks; ++i) append(samples, sequencer.next_block(layers));
    return samples;
}

TEST(Notation, WordsShareTheirBarAndPatternsFollowTheChords) {
    const Tune tune{.tempo = 120,
                    .beats = 4,
                    .form = "A",
                    .passages = {{{"C | Am G7", "C5 - . F#5 | E5 Bb4"}}}};
    const auto part = [](std::string_view pattern) {
        return Part{1, &instruments::piano, 1, 0, pattern, "G3"};
    };
    EXPECT_THAT(pitches_of(tune, part(the_melody), 0), ElementsAre(72, 78));
    EXPECT_THAT(pitches_of(tune, part(second_voice), 1), ElementsAre(72, 67));
    EXPECT_THAT(pitches_of(tune, part("1 3 5 10"), 1), ElementsAre(57, 60, 62, 71));
    EXPECT_THAT(pitches_of(tune, part("x x"), 1), ElementsAre(60, 64, 57, 59, 62, 65));
    EXPECT_THAT(pitches_of(tune, part(". | o o"), 3), ElementsAre(55, 55));

    const BarNotes notes(tune, part(the_melody), 0);
    EXPECT_NEAR(notes.all()[0].held, 0.95, 0.01);
    EXPECT_NEAR(notes.all()[1].start, 1.5, 0.01);
}

TEST(Tunes, EachIsLongAndHasItsOwnScaleTempoAndLead) {
    std::set<std::string_view> scales;
    std::set<float> tempos;
    std::set<const Instrument*> leads;
    for (int i = 0; i < tune_count; ++i) {
        const Tune& tune = nth_tune(i);
        scales.insert(tune.scale);
        tempos.insert(tune.tempo);
        leads.insert(tune.parts[0].instrument);
        EXPECT_GT(tune.bars() * tune.blocks_per_bar() * block_seconds, 80) << i;
        for (const Passage& passage : tune.passages) {
            EXPECT_EQ(std::ranges::count(passage.chords, '|') + 1, bars_per_passage) << i;
            EXPECT_EQ(std::ranges::count(passage.melody, '|') + 1, bars_per_passage) << i;
        }
        for (int layer = 1; layer <= layer_count; ++layer)
            EXPECT_GT(std::ranges::count(tune.parts, layer, &Part::layer), 0) << i;
    }
    EXPECT_EQ(std::ssize(scales), tune_count);
    EXPECT_EQ(std::ssize(tempos), tune_count);
    EXPECT_EQ(std::ssize(leads), tune_count);
}

class EachTune : public testing::TestWithParam<int> {
protected:
    const Tune& tune = nth_tune(GetParam());
};

TEST_P(EachTune, KeepsToItsScale) {
    std::set<int> scale;
    for (int step = 0; step < 7; ++step) scale.insert(pitch_in_scale(tune, step) % 12);
    for (const Part& part : tune.parts) {
        const bool is_drum = !part.lowest.empty() && part.pattern.find('o') != std::string::npos;
        for (int bar = 0; bar < tune.bars() && !is_drum; ++bar) {
            for (const float pitch : pitches_of(tune, part, bar))
                EXPECT_TRUE(scale.contains(static_cast<int>(pitch) % 12)) << "bar " << bar;
        }
    }
}

TEST_P(EachTune, StartsEachBarOfItsMelodyOnTheChordAndHoldsNoClash) {
    const float bar_seconds = static_cast<float>(tune.blocks_per_bar()) * block_seconds;
    for (int bar = 0; bar < tune.bars(); ++bar) {
        const BarNotes melody(tune, tune.parts[0], bar);
        for (const Note& note : melody.all()) {
            const Chord chord = chord_at(tune, bar, note.start / bar_seconds + 0.001F);
            const bool is_stressed = note.start == 0 || note.held > bar_seconds / 3;
            EXPECT_TRUE(!is_stressed || chord.contains(static_cast<int>(note.pitch))) << bar;
        }
    }
}

TEST_P(EachTune, LoopsAtTheCommonLevelWithNoGapOrOffset) {
    Sequencer sequencer(tune, tune.bars() - 1);
    Samples samples = render_blocks(sequencer, tune.blocks_per_bar(), layer_count);
    EXPECT_EQ(sequencer.next_bar(), 0);
    const std::size_t seam = samples.size();
    append(samples, render_blocks(sequencer, 2 * tune.blocks_per_bar(), layer_count));
    save_sound("tune-" + std::to_string(GetParam()), samples);

    const Measures heard(samples);
    EXPECT_NEAR(heard.decibels, -24.5, 2);
    EXPECT_LT(heard.peak, music_ceiling);
    EXPECT_NEAR(heard.offset, 0, 0.001);
    EXPECT_NEAR(10 * std::log10(heard.left_power / heard.right_power), 0, 2.5);
    const Measures at_seam{std::span(samples).subspan(seam - 4, 8)};
    const Measures before_seam{std::span(samples).subspan(seam - 2400, 2396)};
    EXPECT_GT(before_seam.decibels, -55);
    EXPECT_LT(at_seam.bend, before_seam.bend + 0.002);
}

/// Each note is played alone, since the hiss of a drum would hide a click in the whole.
TEST_P(EachTune, HasInstrumentsThatStartAndStopWithNoClick) {
    for (const Part& part : tune.parts) {
        Note note = BarNotes(tune, part, 0).all().front();
        note.start = 0;
        note.held = 0.05F;
        Voices voices;
        voices.start(note);
        Samples samples(2);
        while (voices.count() > 0) {
            Block block;
            voices.add_to(block);
            append(samples, block);
        }
        EXPECT_LT(Measures(std::span(samples).first(6)).peak, 0.02 * note.volume);
        EXPECT_LT(Measures(std::span(samples).last(4)).peak, 0.0001);
        if (note.instrument.noise == 0) {
            EXPECT_LT(Measures(samples).bend, 0.2 * note.volume) << part.pattern;
        }
    }
}

TEST_P(EachTune, HasRoomForEveryNote) {
    // No note rings on for two bars, and drums for far less, so a bar and the last one must fit.
    std::size_t last = 0;
    for (int bar = 0; bar <= tune.bars(); ++bar) {
        std::size_t count = 0;
        for (const Part& part : tune.parts)
            count += pitches_of(tune, part, bar % tune.bars()).size();
        EXPECT_LT(count + last, Voices::capacity);
        last = count;
    }
}

INSTANTIATE_TEST_SUITE_P(Tunes, EachTune, testing::Range(0, tune_count));

TEST(MusicPlayer, ALayerComesInOnTheNextBarLine) {
    const Tune& tune = tune_of(TuneId::snow);
    Sequencer thin(tune, 0);
    Sequencer growing(tune, 0);
    const int rest = tune.blocks_per_bar() - 1;
    EXPECT_EQ(growing.next_block(1), thin.next_block(1));
    EXPECT_TRUE(render_blocks(growing, rest, 4) == render_blocks(thin, rest, 1));
    EXPECT_NE(growing.next_block(4), thin.next_block(1));
}

TEST(MusicPlayer, TheSamplesAreTheSameWhateverTheDeviceAsksFor) {
    const auto render = [](std::size_t at_a_time) {
        Mixer mixer;
        mixer.music.set({TuneId::garden, layer_count, 80});
        mixer.effects.set_volume(70);
        mixer.effects.play({SoundEffect::crash});
        Samples samples(7168);
        for (std::size_t i = 0; i < samples.size(); i += at_a_time)
            mixer.mix(std::span(samples).subspan(i, at_a_time));
        return samples;
    };
    EXPECT_GT(Measures(render(1024)).peak, 0.1);
    EXPECT_TRUE(render(1) == render(1024));
    EXPECT_TRUE(render(7) == render(1024));
}

TEST(MusicPlayer, OneTuneFadesOutBeforeTheNextAndThenComesSilence) {
    Mixer mixer;
    mixer.music.set({TuneId::menu, 1, 100});
    Samples samples = mix_for(0.2, mixer);
    mixer.music.set({TuneId::cavern, 1, 100});
    append(samples, mix_for(0.4, mixer));
    EXPECT_LT(Measures(std::span(samples).last(480)).peak, 0.002);
    append(samples, mix_for(0.3, mixer));
    EXPECT_EQ(pitch_in(std::span(samples).last(4800), 70, 84), pitch_of("C#5"));

    mixer.music.set({});
    EXPECT_FALSE(mixer.music.silent());
    append(samples, mix_for(0.42, mixer));
    EXPECT_TRUE(mixer.music.silent());
    EXPECT_EQ(samples.back(), Sample{});
    EXPECT_LT(Measures(samples).bend, 0.01);
}

TEST(MusicPlayer, AChangeOfMindOrOfVolumeDoesNotClick) {
    Mixer mixer;
    Samples samples;
    for (const Music& music : {Music{TuneId::cavern, 1, 100}, Music{}, Music{TuneId::cavern, 1, 10},
                               Music{TuneId::cavern, 1, 100}}) {
        mixer.music.set(music);
        append(samples, mix_for(0.15, mixer));
    }
    EXPECT_LT(Measures(samples).bend, 0.005);
}

TEST(MusicPlayer, ATuneThatComesBackGoesOnFromTheNextBar) {
    Mixer mixer;
    mixer.music.set({TuneId::garden, 1, 100});
    EXPECT_EQ(pitch_in(mix_for(0.2, mixer), 70, 84), pitch_of("D5"));
    mixer.music.stop();
    EXPECT_EQ(pitch_in(mix_for(0.2, mixer), 70, 84), pitch_of("E5"));
}

}  // namespace
}  // namespace serpiente::audio
