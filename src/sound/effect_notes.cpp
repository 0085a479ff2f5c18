#include "sound/effect_notes.hpp"

#include "sound/notation.hpp"

namespace serpiente::audio {
namespace {

constexpr int middle_c = 60;

/// A struck tone, rather like a marimba's: it swells at once and dies away.
struct Tone {
    double start;  // In seconds.
    double length;
    double pitch;  // In semitones above middle C. All the effects are written in C major.
    double volume;
    double slide = 0;          // How many semitones the pitch moves by the end.
    double brightness = 0.25;  // The strength of the overtones, which fade first.
    double noise = 0;          // The share of it that is noise, around that pitch.
};

/// Those that come with a meal start a little late, so that they follow its sound.
std::vector<Tone> twist_tones(TwistId twist) {
    switch (twist) {
        case TwistId::zen:  // A soft bell.
            return {{0, 0.5, 7, 0.1, 0, 0}, {0.02, 0.45, 14, 0.05, 0, 0}};
        case TwistId::walls:  // A stone lands, and bounces.
            return {{0.14, 0.13, -12, 0.3, -5, 0.6}, {0.25, 0.09, -12, 0.15, -3, 0.6}};
        case TwistId::warp:  // Down one hole, and up out of the other.
            return {{0, 0.16, 24, 0.14, -17}, {0.12, 0.26, 7, 0.18, 24}};
        case TwistId::poison:  // A queasy wobble.
            return {{0, 0.16, 9, 0.2, -4},
                    {0.1, 0.16, 4, 0.2, 3},
                    {0.2, 0.16, 5, 0.19, -5},
                    {0.3, 0.3, -1, 0.19, -4}};
        case TwistId::mirror:  // The sound of a meal, backwards.
            return {{0.16, 0.12, 19, 0.14}, {0.23, 0.16, 14, 0.15, -10, 0.15}};
        case TwistId::keys:  // A latch, and a lid that springs open.
            return {{0.12, 0.04, 0, 0.2, 0, 0.9},
                    {0.18, 0.04, 5, 0.2, 0, 0.9},
                    {0.25, 0.3, 16, 0.14},
                    {0.25, 0.3, 24, 0.1}};
        case TwistId::magnet:  // A rising hum.
            return {{0, 0.18, -5, 0.08, 7, 0.8}};
        case TwistId::statues:  // A chord that sets hard.
            return {{0.12, 0.3, -8, 0.14, 0, 0.7}, {0.17, 0.3, -15, 0.17, 0, 0.7}};
        case TwistId::wings:  // A flutter.
            return {{0, 0.04, 21, 0.085, 3, 0},
                    {0.05, 0.04, 23, 0.085, 3, 0},
                    {0.1, 0.05, 26, 0.07, 3, 0}};
        case TwistId::mines:  // Warning beeps.
            return {{0, 0.07, 23, 0.17, 0, 0.4},
                    {0.09, 0.07, 23, 0.17, 0, 0.4},
                    {0.18, 0.07, 23, 0.17, 0, 0.4}};
        case TwistId::crates:  // A lid pops off.
            return {{0.06, 0.07, 0, 0.22, 12}, {0.13, 0.14, 12, 0.17}, {0.2, 0.28, 16, 0.17}};
        case TwistId::flip:  // There and back.
            return {{0.1, 0.13, 7, 0.18, 12}, {0.2, 0.2, 19, 0.18, -12}};
        case TwistId::shields:  // A clang.
            return {{0.03, 0.3, 17, 0.1, 0, 0.6}, {0.03, 0.24, 23, 0.08, 0, 0.4}};
        case TwistId::dark:  // A glimmer.
            return {{0.14, 0.3, 26, 0.07, 0, 0}, {0.2, 0.3, 31, 0.045, 0, 0}};
        case TwistId::arrows:  // A flick.
            return {{0, 0.07, 9, 0.09, 7, 0.1}};
        case TwistId::powers:  // A quick fanfare.
            return {{0, 0.1, 7, 0.18, 0, 0.5},
                    {0.05, 0.1, 12, 0.18, 0, 0.5},
                    {0.1, 0.1, 16, 0.18, 0, 0.5},
                    {0.15, 0.35, 19, 0.18, 5, 0.5}};
        case TwistId::rot:  // A squelch.
            return {{0, 0.14, 2, 0.2, -9, 0.6}, {0.1, 0.26, -5, 0.2, -10, 0.8}};
        case TwistId::faster:  // An engine changes up.
            return {{0.15, 0.16, 12, 0.08, 12, 0.4}};
    }
    return {};
}

std::vector<Tone> tones_of(SoundEffect sound) {
    switch (sound) {
        case SoundEffect::menu_move:
            return {{0, 0.06, 12, 0.13}};
        case SoundEffect::menu_select:
            return {{0, 0.1, 12, 0.2}, {0.05, 0.16, 19, 0.2}};
        case SoundEffect::menu_back:
            return {{0, 0.1, 12, 0.17}, {0.05, 0.16, 7, 0.17}};
        case SoundEffect::countdown:
            return {{0, 0.25, 7, 0.3}};
        case SoundEffect::turn:
            return {{0, 0.05, 0, 0.1, 2, 0.1}};
        case SoundEffect::eat:  // A bite, and a note. It is moved so that C is a step of the scale.
            return {{0, 0.05, 24, 0.07, -7, 0, 1},
                    {0, 0.06, -5, 0.2, 7, 0.15},
                    {0.03, 0.36, 0, 0.3, 0, 0.5}};
        case SoundEffect::eat_extra:
            return {{0, 0.09, 4, 0.3, 10, 0.15},
                    {0.05, 0.2, 19, 0.22},
                    {0.11, 0.22, 24, 0.22},
                    {0.17, 0.4, 28, 0.2}};
        case SoundEffect::extra_appears:
            return {{0, 0.25, 24, 0.14}, {0.08, 0.25, 28, 0.13}, {0.16, 0.4, 31, 0.12}};
        case SoundEffect::extra_expires:
            return {{0, 0.18, 16, 0.14, -1}, {0.11, 0.3, 9, 0.14, -3}};
        case SoundEffect::crash:  // A thud and a crack, a rumble, and three falling notes.
            return {{0, 0.5, -17, 0.36, -17, 0.8}, {0, 0.14, -5, 0.2, -19, 0.9},
                    {0, 0.2, 22, 0.13, -24, 0, 1}, {0.02, 0.8, -10, 0.13, -12, 0, 1},
                    {0.36, 0.22, 4, 0.12},         {0.52, 0.22, 2, 0.12},
                    {0.68, 0.5, -3, 0.15, -0.6}};
        case SoundEffect::portal:  // A rush of air inwards, and a shimmer on the way out.
            return {{0, 0.3, 7, 0.14, 30, 0, 1},
                    {0, 0.16, -5, 0.13, 19, 0.5},
                    {0.1, 0.25, 19, 0.1, 0, 0.1},
                    {0.15, 0.3, 26, 0.07, 0, 0.1}};
        case SoundEffect::achievement:  // A bugle call, onto a full chord.
            return {{0, 0.14, 7, 0.18, 0, 0.8},     {0.09, 0.14, 12, 0.18, 0, 0.8},
                    {0.18, 0.14, 16, 0.18, 0, 0.8}, {0.27, 0.24, 19, 0.18, 0, 0.8},
                    {0.45, 0.12, 16, 0.16, 0, 0.8}, {0.54, 0.8, 19, 0.12, 0, 0.7},
                    {0.54, 0.8, 24, 0.12, 0, 0.4},  {0.54, 0.8, 4, 0.1, 0, 0.7},
                    {0.54, 0.8, -12, 0.12, 0, 0.8}, {0.66, 0.6, 31, 0.04, 0, 0}};
        case SoundEffect::new_best:
            return {{0.15, 0.16, 19, 0.18},
                    {0.25, 0.16, 19, 0.18},
                    {0.35, 0.5, 24, 0.2},
                    {0.35, 0.5, 16, 0.13}};
        case SoundEffect::win:
            return {{0, 0.25, 7, 0.24},    {0.12, 0.25, 12, 0.24}, {0.24, 0.25, 16, 0.24},
                    {0.36, 0.3, 19, 0.24}, {0.56, 0.2, 16, 0.2},   {0.68, 0.9, 24, 0.2},
                    {0.68, 0.9, 19, 0.14}, {0.68, 0.9, 16, 0.12},  {0.68, 0.9, 0, 0.16}};
        case SoundEffect::take_key:
            return {{0, 0.08, 28, 0.13}, {0.04, 0.08, 24, 0.13}, {0.08, 0.2, 31, 0.12}};
        case SoundEffect::push_crate:
            return {{0, 0.09, -12, 0.16, 2, 0.9}};
        case SoundEffect::break_crate:
            return {{0, 0.06, 2, 0.22, -9, 0.9},
                    {0.04, 0.06, -3, 0.2, -7, 0.9},
                    {0.09, 0.12, -8, 0.2, -7, 0.9}};
        case SoundEffect::blast:  // Low notes that clash make a rumble.
            return {{0, 0.08, 7, 0.16, -24, 0.9},
                    {0.005, 0.45, -15, 0.28, -12, 1},
                    {0.02, 0.4, -13, 0.2, -14, 1},
                    {0.04, 0.35, -8, 0.12, -17, 1}};
        case SoundEffect::crumble:
            return {{0.1, 0.06, -1, 0.12, -4, 0.9},
                    {0.15, 0.06, -7, 0.14, -4, 0.9},
                    {0.19, 0.06, -3, 0.11, -4, 0.9},
                    {0.25, 0.07, -10, 0.13, -4, 0.9},
                    {0.32, 0.1, -13, 0.12, -4, 0.9}};
        case SoundEffect::low_health:  // Two beats of a heart.
            return {{0, 0.11, -5, 0.24, -3, 0.5}, {0.12, 0.14, -8, 0.2, -3, 0.5}};
        case SoundEffect::hazard:  // A hiss.
            return {{0, 0.13, 26, 0.11, -5, 0, 1}, {0, 0.09, -1, 0.09, -2, 0.9}};
        case SoundEffect::starve:  // Three notes that sink, with no thud.
            return {{0, 0.3, 7, 0.2, -1}, {0.22, 0.3, 4, 0.19, -1}, {0.44, 0.7, 0, 0.2, -7}};
        default:
            return twist_tones(static_cast<TwistId>(static_cast<int>(sound) -
                                                    static_cast<int>(SoundEffect::first_twist)));
    }
}

/// A run of apples climbs the tune's scale for an octave, and then its upper half again and again.
int shift_of(const Sound& sound) {
    const Tune& tune = tune_of(sound.tune);
    if (sound.effect != SoundEffect::eat) return shift_from_c_major(tune);
    return pitch_in_scale(tune, sound.run < 8 ? sound.run : 4 + sound.run % 4) - middle_c;
}

}  // namespace

std::vector<Note> notes_of(const Sound& sound) {
    const int key = middle_c + shift_of(sound);
    std::vector<Note> notes;
    for (const Tone& tone : tones_of(sound.effect)) {
        notes.push_back({.instrument = {.sustain = 1,
                                        .release = static_cast<float>(tone.length),
                                        .brightness = static_cast<float>(1.5 * tone.brightness),
                                        .noise = static_cast<float>(tone.noise)},
                         .start = static_cast<float>(tone.start),
                         .pitch = static_cast<float>(key + tone.pitch),
                         .slide = static_cast<float>(tone.slide),
                         .volume = static_cast<float>(tone.volume),
                         .pan = sound.pan});
    }
    return notes;
}

}  // namespace serpiente::audio
