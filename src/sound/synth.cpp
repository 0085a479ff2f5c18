#include "sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace serpiente {
namespace {

/// A struck tone, rather like a marimba's: it swells at once and dies away.
struct Note {
    double start;  // In seconds.
    double length;
    double pitch;  // In semitones above middle C. All the tunes are in C major, so they mix well.
    double volume;
    double slide = 0;          // How many semitones the pitch moves by the end.
    double brightness = 0.25;  // The strength of the overtones, which fade first.
};

std::vector<Note> tune(SoundEffect sound) {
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
        case SoundEffect::eat:
            return {{0, 0.09, 4, 0.34, 10, 0.15}, {0.06, 0.2, 19, 0.26}};
        case SoundEffect::eat_extra:
            return {{0, 0.09, 4, 0.3, 10, 0.15},
                    {0.05, 0.2, 19, 0.22},
                    {0.11, 0.22, 24, 0.22},
                    {0.17, 0.4, 28, 0.2}};
        case SoundEffect::extra_appears:
            return {{0, 0.25, 24, 0.14}, {0.08, 0.25, 28, 0.13}, {0.16, 0.4, 31, 0.12}};
        case SoundEffect::extra_expires:
            return {{0, 0.18, 16, 0.14, -1}, {0.11, 0.3, 9, 0.14, -3}};
        case SoundEffect::crash:
            return {{0, 0.24, -9, 0.42, -14, 0.7},
                    {0, 0.07, 3, 0.2, -12, 0.9},
                    {0.2, 0.2, 4, 0.16},
                    {0.34, 0.2, 2, 0.16},
                    {0.48, 0.45, -3, 0.18, -0.6}};
        case SoundEffect::new_best:
            return {{0.15, 0.16, 19, 0.18},
                    {0.25, 0.16, 19, 0.18},
                    {0.35, 0.5, 24, 0.2},
                    {0.35, 0.5, 16, 0.13}};
        case SoundEffect::win:
            return {{0, 0.25, 7, 0.24},    {0.12, 0.25, 12, 0.24}, {0.24, 0.25, 16, 0.24},
                    {0.36, 0.3, 19, 0.24}, {0.56, 0.2, 16, 0.2},   {0.68, 0.9, 24, 0.2},
                    {0.68, 0.9, 19, 0.14}, {0.68, 0.9, 16, 0.12},  {0.68, 0.9, 0, 0.16}};
    }
    return {};
}

void add(std::vector<float>& samples, const Note& note) {
    constexpr double middle_c = 261.63;
    constexpr double attack = 0.004;  // Any shorter, and the start is heard as a click.
    const auto first = static_cast<std::size_t>(note.start * sample_rate);
    const auto count = static_cast<std::size_t>(note.length * sample_rate);
    samples.resize(std::max(samples.size(), first + count + 1));

    double phase = 0;
    double step = 2 * std::numbers::pi * middle_c * std::exp2(note.pitch / 12) / sample_rate;
    const double slide = std::exp2(note.slide / 12 / static_cast<double>(count));
    for (std::size_t i = 0; i < count; ++i, phase += step, step *= slide) {
        const double time = static_cast<double>(i) / sample_rate;
        const double left = 1 - time / note.length;
        const double envelope = std::min(time / attack, 1.0) * left * left * left;
        const double overtones = (std::sin(2 * phase) + 0.3 * std::sin(4 * phase)) * left * left;
        samples[first + i] += static_cast<float>(note.volume * envelope *
                                                 (std::sin(phase) + note.brightness * overtones));
    }
}

}  // namespace

std::vector<float> synthesise(SoundEffect sound) {
    std::vector<float> samples;
    for (const Note& note : tune(sound)) add(samples, note);
    return samples;
}

}  // namespace serpiente
