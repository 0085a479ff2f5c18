#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "sound/tune.hpp"

// Reads the notation that tune.hpp describes. Nothing here allocates, so it can run as music plays.

namespace serpiente::audio {

/// "C4" is 60.
int pitch_of(std::string_view note);

/// The pitch of a step of a tune's scale. Step 0 is the keynote, and step 7 its octave.
int pitch_in_scale(const Tune& tune, int step);

/// How many semitones to move something in C major, so that it best fits a tune's scale.
int shift_from_c_major(const Tune& tune);

struct Chord {
    int root = 0;  ///< In semitones above C.
    /// The root, third, fifth and seventh, in semitones above the root. With no seventh, the last
    /// is the root again.
    std::array<int, 4> steps{};

    [[nodiscard]] bool contains(int pitch) const;
};

/// The chord at a place, from 0 to 1, in one of a tune's bars.
Chord chord_at(const Tune& tune, int bar, float place);

/// The notes that one part plays in one bar, timed from its start.
class BarNotes {
public:
    BarNotes(const Tune& tune, const Part& part, int bar);

    [[nodiscard]] std::span<const Note> all() const { return {notes_.data(), count_}; }

private:
    void read_word(std::string_view word, const Part& part, const Chord& chord, Note note);
    void add(Note note, int pitch);

    std::array<Note, 32> notes_;
    std::size_t count_ = 0;
};

}  // namespace serpiente::audio
