#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "sound/music.hpp"
#include "sound/voices.hpp"

// Music is written as text. `|` divides it into bars, and the words of a bar share its time
// equally, so that "C5 - E5 G5" is a half note and two quarters. `-` holds a note, and `.` is a
// rest.
//
//     In a melody    C5  F#4  Bb5           a note; C4 is middle C
//     In chords      C  Am  G7  Em7  Dmaj7  Asus
//     In a pattern   1  3  5  8  10  12     that step of the chord: root, third, fifth, octave...
//                    x                      the whole chord
//                    o                      a stroke on a drum

namespace serpiente::audio {

inline constexpr int bars_per_passage = 8;

struct Passage {
    std::string_view chords;
    std::string_view melody;
};

// A part plays one of these, or else a pattern, which repeats and follows the chords.
inline constexpr std::string_view the_melody = "melody";
inline constexpr std::string_view second_voice = "harmony";  ///< Chord notes under the melody.

/// What one instrument plays.
struct Part {
    int layer = 1;  ///< It is heard when at least this many layers are.
    const Instrument* instrument = nullptr;
    float volume = 0;
    float pan = 0;
    std::string_view pattern;
    std::string_view lowest;  ///< The lowest note that a pattern may use, or a drum's pitch.
};

struct Tune {
    std::string_view scale;  ///< Seven rising notes, from the keynote. Apples climb it.
    float tempo = 0;         ///< In beats a minute.
    int beats = 0;           ///< In a bar.
    float room = 0;          ///< As for Reverb.
    std::string_view form;   ///< The order of the passages, which are A, B and C.
    std::array<Passage, 3> passages;
    std::array<Part, 8> parts;

    [[nodiscard]] int bars() const { return bars_per_passage * static_cast<int>(form.size()); }

    /// A bar lasts a whole number of blocks, so the beat never drifts.
    [[nodiscard]] int blocks_per_bar() const {
        return static_cast<int>(static_cast<float>(beats) * 60 / tempo / block_seconds);
    }

    [[nodiscard]] const Passage& passage_at(int bar) const {
        const char letter = form[static_cast<std::size_t>(bar / bars_per_passage)];
        return passages[static_cast<std::size_t>(letter - 'A')];
    }
};

const Tune& tune_of(TuneId id);

}  // namespace serpiente::audio
