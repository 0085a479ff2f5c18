#pragma once

#include <span>

#include "terminal/palette.hpp"

// A palette's colours and patterns, once the player's style is taken into account.

namespace serpiente::terminal {

/// The snake whose colour is most like the player's choice takes the first snake's usual one.
Skin skin_of(const Palette& palette, SnakeId snake);

/// No two snakes have the same, and none has `usual`.
SnakePattern pattern_of(const Palette& palette, SnakeId snake);

/// Gives each snake what its look would give the first. Where that would make two alike, the usual
/// colour or pattern gives way; and if there are too few colours, each snake keeps its own.
void set_looks(Palette& palette, std::span<const SnakeStyle> looks);

Color fruit_color(const Palette& palette);

/// Whether the palette has only the colours of `ansi`, or none.
inline bool has_few_colors(const Palette& palette) { return palette.lawn < 16; }

}  // namespace serpiente::terminal
