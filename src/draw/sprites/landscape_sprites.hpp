#pragma once

#include <optional>

#include "draw/paint/image.hpp"
#include "draw/sprites/sprite.hpp"
#include "play/landscape.hpp"

namespace serpiente {

/// The floors, walls and food that a built-in theme has for the landscapes after the garden. Its
/// image has a band for each of them, eight sprites wide and two high:
///
///     floor  other floor  wall        wall's face  large food (2x2)  edge up    edge right
///     food   ornament 0   ornament 1  ornament 2                     edge down  edge left
class LandscapeSprites {
public:
    static constexpr int ornaments = 3;

    // These are laid over the floor, and no sheet has a place for them. An ornament is a faint
    // mark, and an edge is the foam, glow or shadow of a wall on that side.
    static constexpr Sprite ornament(int index) { return {index, sprite::rows}; }
    static constexpr Sprite edge(Direction side) {
        return {static_cast<int>(ordinal(side)), sprite::rows + 1};
    }

    /// For a theme that looks the same everywhere.
    LandscapeSprites() = default;
    explicit LandscapeSprites(std::string_view png) : image_(decode_image(png).value_or(Image())) {}

    [[nodiscard]] bool has(Landscape landscape) const {
        return landscape != Landscape::garden && !image_.bounds().empty();
    }

    /// The picture that takes a sprite's place in a landscape, if any does.
    [[nodiscard]] std::optional<Image> find(Sprite sprite, Landscape landscape) const;

private:
    Image image_;
};

}  // namespace serpiente
