// The music, in the notation that tune.hpp describes. A passage is its chords, and then its melody.
// A part is its layer, instrument, volume, pan, pattern and lowest note.

#include "sound/instruments.hpp"
#include "sound/tune.hpp"

namespace serpiente::audio {
namespace {

using namespace instruments;

// clang-format off

/// An unhurried ballad in C major.
constexpr Tune menu_tune{
    .scale = "C5 D5 E5 F5 G5 A5 B5", .tempo = 92, .beats = 4, .room = 0.5F, .form = "ABAC",
    .passages = {{
        {"C | Em | F | G | Am | Em | F G | C",
         "E5 - G5 - C6 - B5 G5 | B5 - - G5 E5 - . . | A5 - C6 A5 F5 - E5 F5 | G5 - D5 . |"
         "E5 - A5 - C6 - B5 A5 | G5 - - B5 E5 - . . | F5 - A5 F5 D5 - G5 B4 | C5 - - ."},
        {"F | G | Em7 | Am | Dm7 | G | F | G",
         "A5 - - G5 F5 - C5 - | D5 - G5 A5 B5 - . . | G5 - - F5 E5 - B4 - | C5 - E5 G5 A5 - . . |"
         "F5 - - E5 D5 - A5 - | B5 - - A5 G5 - D5 - | C5 - F5 G5 A5 - C6 - | B5 - G5 ."},
        {"Am | Fmaj7 | C | G | Am | F | Dm7 | Gsus G",
         "C5 - E5 A5 | A5 - - G5 | G5 - E5 C5 | D5 - - . |"
         "C5 - E5 A5 | C6 - - A5 | F5 E5 D5 F5 | D5 - - ."},
    }},
    .parts = {{
        {1, &piano, 0.086F, 0, the_melody},
        {1, &bass, 0.072F, 0, "1 - - 1 5 - 1 -", "E2"},
        {1, &strings, 0.018F, 0, "x x", "G3"},
        {2, &harp, 0.04F, -0.5F, ". 5 8 10 . 8 5 8", "F3"},
        {2, &shaker, 0.026F, 0.5F, ". o . o . o . o", "G8"},
        {3, &kick, 0.07F, 0, "o . . o o . . .", "A1"},
        {3, &woodblock, 0.032F, 0.3F, ". o . o", "G5"},
        {4, &vibraphone, 0.035F, 0.4F, second_voice},
    }}};

/// A skipping tune for the flute, in G major.
constexpr Tune garden_tune{
    .scale = "G4 A4 B4 C5 D5 E5 F#5", .tempo = 116, .beats = 4, .room = 0.25F, .form = "ABACBA",
    .passages = {{
        {"G | C | G | D | G | C | Am D | G",
         "D5 - B4 D5 G5 - D5 - | E5 - G5 E5 C5 - . . | B4 C5 D5 - G5 - B4 - | A4 - - B4 A4 - . . |"
         "D5 - B4 D5 G5 - A5 B5 | C6 - G5 - E5 - . G5 | A5 - E5 C5 D5 - F#5 A5 | G5 - - ."},
        {"Em | Bm | C | G | Am | Em | C | D",
         "G5 - - F#5 E5 - B4 - | D5 - F#5 - B4 - . . | E5 - - D5 C5 - E5 G5 | D5 - B4 - G4 - . . |"
         "A4 B4 C5 - E5 - A5 - | G5 - - F#5 E5 - . . | E5 F#5 G5 - E5 - C5 E5 | D5 - F#5 A5"},
        {"C | D | Bm | Em | C | D | Am7 | D7",
         ". E5 E5 D5 E5 - G5 - | F#5 - D5 - A4 - . . | . D5 D5 B4 D5 - F#5 - | E5 - B4 - G4 - . . |"
         ". C5 C5 B4 C5 - E5 - | D5 - F#5 - A5 - . . | C6 - B5 A5 E5 - G5 - | F#5 - D5 ."},
    }},
    .parts = {{
        {1, &flute, 0.068F, 0, the_melody},
        {1, &bass, 0.086F, 0, "1 . 5 . | 1 . 5 . | 1 . 5 . | 1 . 3 5", "D2"},
        {1, &guitar, 0.036F, 0, ". . x . . . x . | . . x . . x x .", "G3"},
        {2, &marimba, 0.06F, -0.5F, "1 5 8 5 10 5 8 5", "F3"},
        {2, &shaker, 0.035F, 0.5F, "o o o o o o o o", "G8"},
        {3, &kick, 0.1F, 0, "o . o . | o . . . o o . .", "G1"},
        {3, &snare, 0.063F, 0.2F, ". o . o | . o . o | . o . o | . . o . . o o o", "G3"},
        {4, &music_box, 0.05F, 0.5F, second_voice},
    }}};

/// A calypso for the steel pan, in F major. Its eighth notes go 3, 3 and 2.
constexpr Tune shore_tune{
    .scale = "F4 G4 A4 Bb4 C5 D5 E5", .tempo = 108, .beats = 4, .room = 0.3F, .form = "AABACB",
    .passages = {{
        {"F | Bb | C | F | F | Bb | C7 | F",
         "A4 - - C5 - - F5 - | F5 - - D5 - - Bb4 - | . G4 C5 E5 G5 - E5 C5 | F5 - - C5 - - . . |"
         "A4 - - C5 - - A5 - | Bb5 - - F5 - - D5 - | . C5 E5 G5 Bb5 - G5 E5 | F5 - - F5 - - . ."},
        {"Bb | F | C | Dm | Bb | F | Gm | C",
         "D5 F5 - D5 F5 - G5 - | A5 - - F5 - - C5 - | E5 G5 - E5 G5 - A5 G5 | F5 - - D5 - - . . |"
         "D5 F5 - D5 F5 - Bb5 - | A5 - - F5 - - A5 - | G5 - - D5 - - Bb4 D5 | C5 - - E5 - - G5 -"},
        {"Dm | Am | Bb | F | Gm | Dm | Bb | C",
         "A5 - - - - - F5 D5 | E5 - - C5 - - . . | F5 - - - - - D5 Bb4 | C5 - - A4 - - . . |"
         "Bb4 - - D5 - - G5 - | F5 - - D5 - - A5 - | Bb5 - A5 G5 F5 - D5 - | E5 - - G5 - - . ."},
    }},
    .parts = {{
        {1, &steel_pan, 0.095F, 0, the_melody},
        {1, &bass, 0.076F, 0, "1 - . 3 - . 5 . | 1 - . 5 - . 8 5", "E2"},
        {1, &guitar, 0.03F, 0, ". x . x . x x .", "A3"},
        {2, &surf, 0.017F, -0.4F, "o - - . | . | . | .", "B5"},
        {2, &shaker, 0.035F, 0.5F, "o . o o o . o o o . o o o . o o", "A8"},
        {3, &tom, 0.062F, -0.3F, ". . o . . . o o | . . o . . o . o", "F3"},
        {3, &kick, 0.088F, 0, "o . . o o . . .", "F1"},
        {4, &marimba, 0.07F, 0.5F, second_voice},
    }}};

/// A reed over hand drums, in the Hijaz scale on D.
constexpr Tune desert_tune{
    .scale = "D5 Eb5 F#5 G5 A5 Bb5 C6", .tempo = 98, .beats = 4, .room = 0.4F, .form = "ABACBA",
    .passages = {{
        {"D | D | Eb | D | Gm | Cm | Eb | D",
         "D5 - - Eb5 F#5 - G5 F#5 | A5 - - - F#5 G5 A5 - | Bb5 - A5 G5 G5 - F#5 Eb5 | D5 - - . |"
         "G5 - - A5 Bb5 - A5 G5 | G5 - Eb5 - C5 - D5 Eb5 | G5 - F#5 G5 Eb5 - F#5 Eb5 | D5 - - ."},
        {"Gm | Gm | Cm | D | Gm | Eb | Cm | D",
         "D5 - G5 - Bb5 - - A5 | Bb5 A5 G5 A5 G5 - . . | C6 - - Bb5 G5 - A5 Bb5 | A5 - - . |"
         "Bb5 - D6 - Bb5 - A5 G5 | G5 - Bb5 - G5 - F#5 Eb5 | Eb5 - G5 - Eb5 D5 C5 Eb5 | D5 - - ."},
        {"Cm | D | Cm | D | Eb | Cm | Eb | D",
         "C5 - - D5 Eb5 - D5 C5 | D5 - A4 . | G4 - C5 D5 Eb5 - G5 - | F#5 - - Eb5 D5 - . . |"
         "Bb4 - Eb5 - G5 - - F#5 | G5 - Eb5 D5 C5 - . . | Bb4 C5 D5 Eb5 G5 - F#5 Eb5 | D5 - - ."},
    }},
    .parts = {{
        {1, &reed, 0.058F, 0, the_melody},
        {1, &bass, 0.079F, 0, "1 - - 5 1 - . .", "D2"},
        {1, &guitar, 0.059F, -0.4F, "1 5 . 5 8 . 5 . | 1 5 . 5 8 5 10 8", "C3"},
        {2, &tom, 0.09F, 0, "o . . . o . . . | o o . . o . . .", "D2"},
        {2, &woodblock, 0.064F, 0.4F, ". o . o . . o . | . . . . . . o . . . o o o . o o", "D5"},
        {3, &strings, 0.02F, 0, "x", "A3"},
        {3, &jingles, 0.032F, -0.5F, ". . o . . . o o", "D8"},
        {4, &koto, 0.05F, 0.5F, second_voice},
    }}};

/// A slow koto and a gong. The melody keeps to five notes of B minor.
constexpr Tune temple_tune{
    .scale = "B4 C#5 D5 E5 F#5 G5 A5", .tempo = 78, .beats = 4, .room = 0.75F, .form = "ABAC",
    .passages = {{
        {"Bm | Bm7 | G | Asus | Bm | D | Esus | Bm",
         "B4 - - D5 E5 - F#5 - | F#5 - E5 D5 B4 - . . | D5 - - E5 D5 - B4 - | A4 - - . |"
         "B4 - - D5 F#5 - A5 - | A5 - F#5 E5 F#5 - . . | E5 - F#5 E5 B4 - A4 - | B4 - - ."},
        {"G | D | Em | Bm | G | D | Asus | F#m",
         "B5 - - A5 B5 - D5 - | F#5 - A5 . | E5 - - F#5 E5 - B4 D5 | F#5 - - . |"
         "B5 - D6 - B5 - A5 - | F#5 - A5 F#5 D5 - . . | E5 - - D5 E5 - A5 - | F#5 - - ."},
        {"Em | Bm | Em | F#m | G | Asus | Bsus | Bm",
         "E5 . B4 E5 | D5 - B4 . | E5 . B4 E5 | F#5 - A5 . |"
         "B5 - A5 B5 D5 - . . | E5 - D5 E5 A4 - . . | B4 - E5 - F#5 - E5 - | D5 - B4 ."},
    }},
    .parts = {{
        {1, &koto, 0.091F, 0, the_melody},
        {1, &bass, 0.071F, 0, "1 - - 5", "E2"},
        {1, &choir, 0.016F, 0, "x", "F#3"},
        {2, &harp, 0.045F, -0.5F, "1 5 8 12 . 8 5 .", "D3"},
        {2, &gong, 0.045F, 0.3F, "o | . | . | . | . | . | . | .", "B2"},
        {3, &tom, 0.09F, 0, "o . . . . . o o | o . . o . . o .", "B1"},
        {3, &woodblock, 0.05F, 0.6F, ". . o . . . o . | . . o . . o o .", "F#5"},
        {4, &flute, 0.032F, 0.4F, second_voice},
    }}};

/// A jig for the whistle and the harp, in E Dorian.
constexpr Tune forest_tune{
    .scale = "E5 F#5 G5 A5 B5 C#6 D6", .tempo = 84, .beats = 2, .room = 0.5F, .form = "AABBACCB",
    .passages = {{
        {"Em | D | Em | Bm | G | D | A | Em",
         "E5 - F#5 G5 - B5 | A5 - F#5 D5 - . | E5 F#5 G5 B5 - G5 | F#5 - D5 B4 - . |"
         "G5 - A5 B5 - G5 | F#5 G5 A5 D5 - F#5 | E5 - C#5 A4 C#5 D5 | E5 - - - - ."},
        {"G | D | A | Em | G | D | Bm | A",
         "B5 - B5 D6 - B5 | A5 - F#5 A5 - . | A5 B5 A5 E5 - C#5 | E5 - G5 B5 - . |"
         "B5 - B5 D6 C#6 B5 | A5 - F#5 D5 E5 F#5 | F#5 - D5 B4 - D5 | C#5 - - E5 - ."},
        {"Bm | Em | A | D | G | A | Bm | D",
         "B4 F#5 | G5 F#5 E5 B4 - . | C#5 A5 | F#5 E5 D5 A4 - . |"
         "B4 D5 G5 B5 - G5 | A5 E5 C#5 E5 - A5 | B5 - F#5 D5 - B4 | D5 - - F#5 - ."},
    }},
    .parts = {{
        {1, &whistle, 0.065F, 0, the_melody},
        {1, &bass, 0.079F, 0, "1 - . 5 - .", "D2"},
        {1, &harp, 0.05F, -0.4F, "1 5 8 10 8 5", "D3"},
        {2, &strings, 0.02F, 0, "x", "A3"},
        {2, &shaker, 0.035F, 0.5F, "o . o o . o", "F8"},
        {3, &tom, 0.1F, 0, "o . . o . o | o . . o . . | o . . o . o | o o o o . o", "E2"},
        {3, &jingles, 0.028F, -0.5F, ". o", "E8"},
        {4, &reed, 0.035F, 0.5F, second_voice},
    }}};

/// A waltz for the music box, with sleigh bells, in A major.
constexpr Tune snow_tune{
    .scale = "A4 B4 C#5 D5 E5 F#5 G#5", .tempo = 126, .beats = 3, .room = 0.65F, .form = "AABACBAC",
    .passages = {{
        {"A | C#m | D | A | Bm | F#m | E | A",
         "E5 - A5 | G#5 - E5 | F#5 - - A5 F#5 D5 | E5 - . |"
         "D5 - F#5 | A5 - - G#5 F#5 - | E5 - G#5 - B5 G#5 | A5 - ."},
        {"F#m | D | A | E | F#m | D | Bm | E",
         "C#6 - A5 | F#5 A5 D6 | C#6 - - B5 A5 - | B5 - . |"
         "A5 - C#6 | D6 - - C#6 A5 - | F#5 - B5 - D5 F#5 | E5 - ."},
        {"Dmaj7 | E | C#m | F#m | Bm | C#m | D | E7",
         "F#5 A5 C#6 | B5 - G#5 | E5 G#5 B5 | A5 - F#5 |"
         "D5 F#5 B5 | G#5 - E5 | F#5 - E5 F#5 A5 - | G#5 - E5"},
    }},
    .parts = {{
        {1, &music_box, 0.081F, 0, the_melody},
        {1, &bass, 0.071F, 0, "1 - .", "E2"},
        {1, &piano, 0.023F, 0, ". . x . x .", "G#3"},
        {2, &strings, 0.032F, -0.4F, "10", "A2"},
        {2, &jingles, 0.022F, 0.5F, "o . o o o o", "A8"},
        {3, &harp, 0.041F, -0.5F, "1 5 8 10 12 10", "E3"},
        {3, &kick, 0.063F, 0, "o . .", "A1"},
        {4, &flute, 0.036F, 0.4F, second_voice},
    }}};

/// A vibraphone and drips of water, in F sharp minor.
constexpr Tune cavern_tune{
    .scale = "F#4 G#4 A4 B4 C#5 D5 E5", .tempo = 70, .beats = 4, .room = 1, .form = "ABAC",
    .passages = {{
        {"F#m | Dmaj7 | F#m | C#m | Bm | D | C#m | F#m",
         "C#5 - - F#5 - - A5 - | F#5 - C#5 . | C#5 - - F#5 - - A5 B5 | G#5 - - . |"
         "F#5 - - D5 - - B4 - | A4 - D5 E5 F#5 - . . | E5 - - C#5 - - G#4 - | F#4 - - ."},
        {"D | E | C#m | F#m | D | Bm | Esus | E",
         "A5 - F#5 D5 | B4 - - E5 - - G#5 - | G#5 - E5 C#5 | A4 - - C#5 - - . . |"
         "A5 - F#5 A5 | B5 - - F#5 - - D5 - | E5 - B4 A4 | G#4 - - ."},
        {"Bm7 | F#m | Bm7 | C#m | D | A | Bm | C#m",
         ". B4 D5 F#5 | C#5 - - . | . B4 D5 B5 | G#5 - - . |"
         ". A5 F#5 D5 | E5 - C#5 . | D5 - - C#5 B4 - D5 - | C#5 - - ."},
    }},
    .parts = {{
        {1, &vibraphone, 0.068F, 0, the_melody},
        {1, &bass, 0.075F, 0, "1 - - - - - 5 -", "E2"},
        {1, &choir, 0.015F, 0, "x", "E3"},
        {2, &drip, 0.053F, 0.7F,
         ". . . 8 . . . . . . 5 . . . . . | . . . . . 12 . . . . . . . 8 . .", "C5"},
        {2, &marimba, 0.052F, -0.5F, "1 5 8 1 5 8 10 8", "D3"},
        {3, &kick, 0.095F, 0, "o . . o . . . . o . . o . . . .", "F#1"},
        {3, &shaker, 0.029F, -0.3F, ". . o . . . o . . . o . . o o .", "C#8"},
        {4, &bell, 0.038F, 0.5F, second_voice},
    }}};

/// Brass over a driving bass, in C harmonic minor.
constexpr Tune volcano_tune{
    .scale = "C5 D5 Eb5 F5 G5 Ab5 B5", .tempo = 138, .beats = 4, .room = 0.35F, .form = "AABACBA",
    .passages = {{
        {"Cm | Cm | Ab | G | Cm | Fm | G | Cm",
         "C5 - - C5 Eb5 - G5 - | G5 - F5 Eb5 G5 - . . | Ab5 - - G5 Eb5 - C5 - | D5 - B4 - G4 - . . |"
         "C5 - - C5 Eb5 - G5 - | Ab5 - - G5 F5 - Ab5 - | G5 - F5 Eb5 D5 - B4 - | C5 - - ."},
        {"Fm | Cm | Ab | Cm | Fm | Ab | G | G7",
         "F5 - - Ab5 - - C6 - | G5 - - Eb5 - - C5 - | Eb5 - - Ab5 - - C6 - | G5 - - . |"
         "Ab5 - G5 F5 C5 - F5 - | Eb5 - D5 C5 Eb5 - Ab5 - | G5 - - D5 - - B4 - | D5 - F5 - G5 - . ."},
        {"Ab | Fm | Cm | G | Ab | Fm | G | G",
         "C5 Eb5 | F5 - - C5 | Eb5 - D5 C5 | D5 - - . |"
         "Eb5 Ab5 | C6 - - Ab5 | B5 - G5 D5 | G5 G5 . G5 F5 Eb5 D5 B4"},
    }},
    .parts = {{
        {1, &brass, 0.068F, 0, the_melody},
        {1, &growl, 0.079F, 0, "1 1 8 1 1 8 1 5", "C2"},
        {1, &strings, 0.02F, 0, "x", "G3"},
        {2, &kick, 0.11F, 0, "o o o o", "G1"},
        {2, &shaker, 0.044F, 0.5F, ". o . o . o . o", "A8"},
        {3, &snare, 0.084F, -0.1F,
         ". o . o | . o . o | . o . o | . . . . o . . . . . o . o o o o", "G3"},
        {3, &guitar, 0.04F, -0.5F, "1 5 8 5 1 5 8 5 10 8 5 8 10 8 5 8", "F3"},
        {4, &brass, 0.045F, 0.4F, second_voice},
    }}};

// clang-format on

}  // namespace

const Tune& tune_of(TuneId id) {
    static constexpr std::array<const Tune*, tune_count> tunes{
        &menu_tune,   &garden_tune, &shore_tune,  &desert_tune, &temple_tune,
        &forest_tune, &snow_tune,   &cavern_tune, &volcano_tune};
    return *tunes[static_cast<std::size_t>(id)];
}

}  // namespace serpiente::audio
