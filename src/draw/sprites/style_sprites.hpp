#pragma once

#include <optional>
#include <string>

#include "draw/sprites/landscape_sprites.hpp"
#include "formats/snake_style.hpp"

namespace serpiente {

/// The patterns and fruit that a player can choose, from the images of a built-in theme. These are
/// decoded when they are first needed.
///
/// The image of styles is as wide as a sheet. It has a row of sections for each pattern from
/// `plain` on, in which those that need no change are blank. Under them is each fruit that no
/// landscape has: the large one, and the small one to its right.
class StyleSprites {
public:
    /// `stem` is the name of the theme's sheet as an asset, less its ending.
    explicit StyleSprites(std::string stem = "themes/pixel") : stem_(std::move(stem)) {}

    /// A section in a pattern other than `usual`; nothing if the pattern leaves it as it is.
    std::optional<Image> section(Sprite sprite, SnakePattern pattern);

    /// Only what the pattern adds to a plain section, for laying over a snake of other art.
    std::optional<Image> marks(Sprite sprite, SnakePattern pattern);

    /// The small or the large food, as a fruit other than `usual`.
    Image fruit(Sprite food, Fruit fruit);

private:
    Image cut_out(Sprite sprite);

    std::string stem_;
    Image styles_;
    std::optional<LandscapeSprites> landscapes_;
};

}  // namespace serpiente
