#pragma once

#include <optional>

#include "core/snake_id.hpp"
#include "draw/paint/image.hpp"

namespace serpiente {

/// Sheets hold only the first snake. This makes one of its sprites into another snake's: greens
/// change hue, and a pattern is added so that colour is never the only difference.
void recolor_snake(Image& sprite, SnakeId snake, bool patterned);

/// What a twist makes a snake's skin look like.
enum class Finish : std::uint8_t { plain, reflection, stone };

/// Changes the colour of a snake's sprite, and its pattern too. A theme of one ink gives the colour
/// of its `glass`, and gets the pattern alone.
void apply_finish(Image& sprite, Finish finish, std::optional<Color> glass);

}  // namespace serpiente
