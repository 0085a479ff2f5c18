#include "sound/notation.hpp"

#include <algorithm>
#include <cassert>

namespace serpiente::audio {
namespace {

constexpr int octave = 12;
constexpr std::array major_scale{0, 2, 4, 5, 7, 9, 11};
constexpr int scale_steps = static_cast<int>(major_scale.size());

int within_octave(int semitones) { return (semitones % octave + octave) % octave; }

/// The lowest pitch, from `lowest` up, that is the same note as `pitch`.
int first_from(int lowest, int pitch) { return lowest + within_octave(pitch - lowest); }

/// Removes the text up to the next separator, and returns it. Spaces before it are skipped.
std::string_view take_until(char separator, std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::string_view nth_piece(std::string_view text, char separator, int n) {
    for (; n > 0; --n) take_until(separator, text);
    return take_until(separator, text);
}

int count_words(std::string_view text) {
    int count = 0;
    while (!take_until(' ', text).empty()) ++count;
    return count;
}

/// After its last bar, a text starts again.
std::string_view nth_bar(std::string_view text, int n) {
    return nth_piece(text, '|', n % (static_cast<int>(std::ranges::count(text, '|')) + 1));
}

/// Removes a letter and any sharp or flat, and returns their semitones above C.
int take_note_name(std::string_view& word) {
    const int semitones = major_scale.at(std::string_view("CDEFGAB").find(word.front()));
    word.remove_prefix(1);
    if (!word.starts_with('#') && !word.starts_with('b')) return semitones;
    const int accidental = word.front() == '#' ? 1 : -1;
    word.remove_prefix(1);
    return semitones + accidental;
}

Chord chord_of(std::string_view name) {
    const int root = take_note_name(name);
    if (name == "m") return {root, {0, 3, 7, 0}};
    if (name == "7") return {root, {0, 4, 7, 10}};
    if (name == "m7") return {root, {0, 3, 7, 10}};
    if (name == "maj7") return {root, {0, 4, 7, 11}};
    if (name == "sus") return {root, {0, 5, 7, 0}};
    assert(name.empty());
    return {root, {0, 4, 7, 0}};
}

/// The semitones from a chord's root up to one of its steps, such as "5" or "10".
int height_of(std::string_view word, const Chord& chord) {
    int number = 0;
    for (const char digit : word) number = 10 * number + (digit - '0');
    const int step = (number - 1) % scale_steps;
    assert(step == 0 || step == 2 || step == 4);
    return (number - 1) / scale_steps * octave + chord.steps[static_cast<std::size_t>(step / 2)];
}

/// The highest note of the chord that is a third or more under a pitch, but not a tritone.
int harmony_under(int pitch, const Chord& chord) {
    int interval = 3;
    while (interval == 6 || !chord.contains(pitch - interval)) ++interval;
    return pitch - interval;
}

}  // namespace

int pitch_of(std::string_view note) {
    const int semitones = take_note_name(note);
    assert(note.size() == 1);
    return (note.front() - '0' + 1) * octave + semitones;
}

int pitch_in_scale(const Tune& tune, int step) {
    return pitch_of(nth_piece(tune.scale, ' ', step % scale_steps)) + step / scale_steps * octave;
}

int shift_from_c_major(const Tune& tune) {
    const auto notes_shared = [&](int shift) {
        int shared = 0;
        for (int step = 0; step < scale_steps; ++step) {
            const int note = within_octave(pitch_in_scale(tune, step) - shift);
            shared += static_cast<int>(std::ranges::count(major_scale, note));
        }
        return shared;
    };
    return std::ranges::max({0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6}, {}, notes_shared);
}

bool Chord::contains(int pitch) const {
    return std::ranges::count(steps, within_octave(pitch - root)) > 0;
}

Chord chord_at(const Tune& tune, int bar, float place) {
    const std::string_view names = nth_bar(tune.passage_at(bar).chords, bar);
    const auto n = static_cast<int>(place * static_cast<float>(count_words(names)));
    return chord_of(nth_piece(names, ' ', n));
}

BarNotes::BarNotes(const Tune& tune, const Part& part, int bar) {
    const bool follows_melody = part.pattern == the_melody || part.pattern == second_voice;
    const std::string_view text =
        nth_bar(follows_melody ? tune.passage_at(bar).melody : part.pattern, bar);
    const int words = count_words(text);
    const float word_seconds =
        static_cast<float>(tune.blocks_per_bar()) * block_seconds / static_cast<float>(words);

    for (int i = 0; i < words; ++i) {
        const std::string_view word = nth_piece(text, ' ', i);
        if (word == "-" || word == ".") continue;
        int length = 1;
        while (nth_piece(text, ' ', i + length) == "-") ++length;
        const float accent = i * tune.beats % words == 0 ? 1 : 0.8F;  // For a note on the beat.
        const float place = static_cast<float>(i) / static_cast<float>(words);
        read_word(word, part, chord_at(tune, bar, place),
                  {.instrument = *part.instrument,
                   .start = static_cast<float>(i) * word_seconds,
                   .held = (static_cast<float>(length) - 0.1F) * word_seconds,
                   .volume = part.volume * accent,
                   .pan = part.pan});
    }
}

void BarNotes::read_word(std::string_view word, const Part& part, const Chord& chord, Note note) {
    if (part.pattern == the_melody) return add(note, pitch_of(word));
    if (part.pattern == second_voice) return add(note, harmony_under(pitch_of(word), chord));

    const int lowest = pitch_of(part.lowest);
    if (word == "o") return add(note, lowest);
    if (word != "x") return add(note, first_from(lowest, chord.root) + height_of(word, chord));

    // Every chord is played within the same octave, so one leads smoothly to the next. A seventh
    // takes the place of the root, which the bass has. The notes are spread from left to right.
    note.pan -= 0.4F;
    for (const int step : std::span(chord.steps).subspan(1)) {
        add(note, first_from(lowest, chord.root + step));
        note.pan += 0.4F;
    }
}

void BarNotes::add(Note note, int pitch) {
    note.pitch = static_cast<float>(pitch);
    notes_.at(count_++) = note;
}

}  // namespace serpiente::audio
