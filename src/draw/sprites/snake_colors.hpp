#pragma once

#include <optional>

#include "core/snake_id.hpp"
#include "draw/paint/image.hpp"
#include "formats/snake_style.hpp"

namespace serpiente {

/// Sheets hold only the first snake. This makes one of its sprites into another snake's, by turning
/// the hue of its greens. The snake whose hue is most like the `chosen` colour stays green instead.
void turn_snake_hue(Image& sprite, SnakeId snake, SnakeColor chosen);

/// Lays the pattern of a snake after the first over a sprite, so that colour is never the only
/// difference.
void add_snake_texture(Image& sprite, SnakeId snake);

/// The first snake has the `chosen` pattern. In a theme of one ink, the others have one each in
/// place of hue and texture, and any whose pattern is chosen takes the usual one.
SnakePattern snake_pattern(SnakeId snake, SnakePattern chosen);

inline constexpr int rainbow_hues = 8;

/// Gives a sprite's greens the colour that the player has chosen. `hue` is for the rainbow.
void dye_snake(Image& sprite, SnakeColor color, int hue);

/// What becomes of a snake's skin.
enum class Finish : std::uint8_t {
    plain,
    reflection,
    stone,
    dotted,  ///< Only a dotted outline is left, as of something that can be passed through.
    solid,   ///< With no gaps between the dots of one ink, which would pale an enlarged head.
    rim,     ///< A flat, light shape, to set a head off from what is round it.
};

/// Changes the colour of a snake's sprite, and its pattern too. A theme of one ink gives the colour
/// of its `glass`, and gets the pattern alone.
void apply_finish(Image& sprite, Finish finish, std::optional<Color> glass);

/// The commonest colour that is not see-through, as a mean would be muddied by the outline.
Color main_color(const Image& sprite);

}  // namespace serpiente
