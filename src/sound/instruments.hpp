#pragma once

#include "sound/voices.hpp"

// A ratio of 1 gives every overtone, as a string has; 2 gives the odd ones, as a pipe has; and one
// that is not whole rings like metal.

namespace serpiente::audio::instruments {

// clang-format off

// Struck and plucked.
inline constexpr Instrument piano{.decay = 0.9F, .release = 0.4F, .brightness = 0.6F, .twang = 1.2F};
inline constexpr Instrument marimba{.decay = 0.2F, .release = 0.25F, .ratio = 3, .twang = 1.1F};
inline constexpr Instrument steel_pan{.attack = 0.008F, .decay = 0.4F, .release = 0.3F, .ratio = 2.005F,
                                      .brightness = 0.5F, .twang = 1.1F, .drop = 0.4F};
inline constexpr Instrument guitar{.decay = 0.3F, .release = 0.12F, .brightness = 0.8F, .twang = 1.5F};
inline constexpr Instrument harp{.decay = 0.5F, .release = 0.6F, .brightness = 0.3F, .twang = 1.3F};
inline constexpr Instrument koto{.decay = 0.65F, .release = 0.7F, .ratio = 3, .brightness = 0.3F,
                                 .twang = 1.3F, .vibrato = 0.15F, .drop = 0.7F};
inline constexpr Instrument music_box{.decay = 0.6F, .release = 0.9F, .ratio = 5, .brightness = 0.06F,
                                      .twang = 0.4F};
inline constexpr Instrument vibraphone{.decay = 1.3F, .release = 1, .ratio = 3, .brightness = 0.12F,
                                       .twang = 0.5F, .vibrato = 0.04F};
inline constexpr Instrument bell{.decay = 0.9F, .release = 1.2F, .ratio = 3.5F, .brightness = 0.15F,
                                 .twang = 0.5F};

// Blown and bowed.
inline constexpr Instrument flute{.attack = 0.035F, .decay = 0.3F, .sustain = 0.7F, .release = 0.12F,
                                  .brightness = 0.55F, .twang = 0.3F, .vibrato = 0.13F};
inline constexpr Instrument whistle{.attack = 0.02F, .decay = 0.2F, .sustain = 0.65F, .release = 0.1F,
                                    .ratio = 2, .brightness = 0.25F, .vibrato = 0.1F, .drop = 1};
inline constexpr Instrument reed{.attack = 0.03F, .decay = 0.4F, .sustain = 0.7F, .release = 0.1F,
                                 .ratio = 2, .brightness = 1.1F, .vibrato = 0.22F, .drop = -1};
inline constexpr Instrument brass{.attack = 0.02F, .decay = 0.35F, .sustain = 0.65F, .release = 0.09F,
                                  .brightness = 1.5F, .twang = 0.9F, .vibrato = 0.1F, .drop = -0.5F};
inline constexpr Instrument strings{.attack = 0.3F, .decay = 2, .sustain = 0.7F, .release = 0.6F,
                                    .brightness = 1.1F, .vibrato = 0.07F};
inline constexpr Instrument choir{.attack = 0.6F, .sustain = 1, .release = 1, .ratio = 2,
                                  .brightness = 0.4F, .vibrato = 0.09F};

// Basses. Their overtones are all that a small loudspeaker can play of them.
inline constexpr Instrument bass{.attack = 0.008F, .decay = 0.6F, .sustain = 0.25F, .release = 0.1F,
                                 .brightness = 1, .twang = 0.8F};
inline constexpr Instrument growl{.decay = 0.2F, .sustain = 0.4F, .release = 0.05F, .brightness = 1.4F,
                                  .twang = 2};

// Drums.
inline constexpr Instrument kick{.decay = 0.08F, .release = 0.1F, .twang = 0.6F, .drop = 19};
inline constexpr Instrument tom{.decay = 0.15F, .release = 0.2F, .ratio = 1.5F, .twang = 1, .drop = 7,
                                .noise = 0.15F};
inline constexpr Instrument snare{.decay = 0.06F, .release = 0.1F, .ratio = 11, .drop = 5, .noise = 0.7F};
inline constexpr Instrument woodblock{.decay = 0.03F, .release = 0.05F, .ratio = 1.4F, .twang = 1.2F};
inline constexpr Instrument shaker{.attack = 0.012F, .decay = 0.035F, .release = 0.04F, .noise = 1};
inline constexpr Instrument jingles{.decay = 0.09F, .release = 0.12F, .ratio = 1.41F, .brightness = 0.8F,
                                    .noise = 0.7F};
inline constexpr Instrument gong{.attack = 0.02F, .decay = 1.5F, .release = 1.5F, .ratio = 1.41F,
                                 .brightness = 0.8F, .twang = 1.5F};
inline constexpr Instrument drip{.decay = 0.05F, .release = 0.1F, .drop = -9};
inline constexpr Instrument surf{.attack = 1.4F, .sustain = 1, .release = 2.5F, .noise = 1};

// clang-format on

}  // namespace serpiente::audio::instruments
