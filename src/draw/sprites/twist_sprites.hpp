#pragma once

#include "app/ui/twist_signs.hpp"
#include "core/twist_set.hpp"
#include "draw/sprites/sprite.hpp"

/// The twists' sprites. No sheet has a place for them: `pixel` and `lcd` each have a second image,
/// and every other theme uses that of `pixel`. Its rows are numbered after those of
/// LandscapeSprites.
namespace serpiente::twist_sprite {

inline constexpr int columns = 18;
inline constexpr int first_row = sprite::rows + 2;

/// How many pairs of keys and locks, crates and marks, or twin apples look different.
inline constexpr int pairs = 6;

constexpr Sprite at(int column, int row) { return {column, first_row + row}; }
constexpr int place_of(Direction way) { return static_cast<int>(ordinal(way)); }

constexpr Sprite icon(TwistId twist) { return at(static_cast<int>(twist), 0); }

/// The one place in the sprite themes that knows the kinds of item.
Sprite item(const Item& item);

inline constexpr Sprite warp_entrance = at(12, 3);
inline constexpr Sprite blast_zone = at(13, 3);
/// A ring round the end of a body that goes into a warp, or comes out of one, on this side.
constexpr Sprite warp_mouth(Direction side) { return at(14 + place_of(side), 3); }

/// What is laid over the ground in the dark. `maze_only` has no sprite, and shares that of `dim`.
constexpr Sprite shade(Lighting lighting) {
    return at(14 + static_cast<int>(lighting) - int{lighting >= Lighting::maze_only}, 2);
}

/// An overlay is twice as wide as the item or head on which it is centred.
constexpr Sprite overlay(int index) {
    constexpr int in_a_row = columns / 2;
    return {index % in_a_row * 2, first_row + 4 + index / in_a_row * 2, 2};
}
constexpr bool is_overlay(Sprite sprite) { return sprite.row >= overlay(0).row; }
constexpr Sprite warp_ring(int look) { return overlay(look % pairs); }
constexpr Sprite shield(Direction side) { return overlay(6 + place_of(side)); }
constexpr Sprite wings(Point way) { return overlay(10 + int{way.x > 0} + 2 * int{way.y > 0}); }
constexpr Sprite going_off(int frame) { return overlay(14 + frame); }
constexpr Sprite reeling(int frame) { return overlay(16 + frame); }
inline constexpr Sprite doubled = overlay(18);
inline constexpr Sprite new_head = overlay(19);
inline constexpr Sprite glow = overlay(20);

}  // namespace serpiente::twist_sprite
