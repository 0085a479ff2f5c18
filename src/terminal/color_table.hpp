#pragma once

#include <initializer_list>

#include "terminal/palette.hpp"

// Arithmetic on the terminal's table of colours: 16 named ones, a cube of 6×6×6, and 24 greys.

namespace serpiente::terminal {

/// The first eight, which are all that some terminals have.
namespace ansi {
enum : Color { black, red, green, yellow, blue, magenta, cyan, white };  // NOLINT(*-enum-size)
}

/// The colour that is this part of the way from one to another. Unless both are in the cube or both
/// are greys, it is the first.
Color blend(Color from, Color to, float part);

/// A step darker. The named colours stay as they are.
Color darker(Color color);

/// How unlike two colours are, as the square of their distance in red, green and blue.
int color_distance(Color a, Color b);

/// Whether one colour is plainly lighter than the other, to eyes that lack either red or green.
bool differ_in_brightness(Color a, Color b);

/// The colour most like `wanted` that differs in brightness from all the others; `wanted` if none
/// does.
Color set_apart(Color wanted, std::initializer_list<Color> others);

}  // namespace serpiente::terminal
