#pragma once

#include <algorithm>
#include <bit>

#include "core/section.hpp"
#include "core/twists/extras.hpp"
#include "draw/paint/image.hpp"

// Source: Con Clase, for one bitmap in which a code or an age is a column, and for its digits.

namespace serpiente {

/// A picture's place on a sheet, in sprites.
struct Sprite {
    int column = 0;
    int row = 0;
    int side = 1;

    friend constexpr auto operator<=>(const Sprite&, const Sprite&) = default;
};

/// A sprite's pixels in an image whose sprites are of this size.
constexpr Rect area_of(Sprite sprite, int size) {
    return {sprite.column * size, sprite.row * size, sprite.side * size, sprite.side * size};
}

/// An image leaves blank the sprites that it does not have.
inline bool is_blank(const Image& sprite) {
    return std::ranges::all_of(sprite.pixels(), [](Color c) { return c.alpha() == 0; });
}

/// The layout of every sheet. docs/themes.md has it as a table.
namespace sprite {

inline constexpr int columns = 32;
inline constexpr int rows = 6;

// Row 0 is the snake, by section code. The four codes that no section has are used for scenery.
constexpr Sprite section(Section section) { return {section.code(), 0}; }
inline constexpr Sprite floor{0, 0};
inline constexpr Sprite wall{15, 0};
inline constexpr Sprite food{16, 0};
inline constexpr Sprite other_floor{31, 0};

constexpr Sprite extra(const Item& extra) { return {Extras::picture(extra.life), 1 + extra.look}; }
inline constexpr Sprite big_food{16, 1, 2};

/// The score panel's frame, in three columns and three rows.
constexpr Sprite panel(int x, int y) { return {18 + x, 1 + y}; }
inline constexpr Sprite wall_face{16, 3};
inline constexpr Sprite wall_shadow{17, 3};
constexpr Sprite crashed_head(Direction facing) {
    return {16 + static_cast<int>(ordinal(facing)), 4};
}
constexpr bool is_head(Sprite s) {
    if (s.row == 0) return std::has_single_bit(static_cast<unsigned>(s.column % 16));
    return std::ranges::any_of(all_directions,
                               [s](Direction way) { return s == crashed_head(way); });
}
/// Whether it is a section that is not a head.
constexpr bool is_body(Sprite s) {
    return s.row == 0 && s.column % 16 != 0 && s.column % 16 != 15 && !is_head(s);
}
inline constexpr Sprite impact{20, 4};
constexpr Sprite exit(int letter) { return {22 + letter, 4}; }

constexpr Sprite digit(int value) { return {value, 5}; }
inline constexpr Sprite colon{10, 5};
inline constexpr Sprite score_icon{11, 5};
inline constexpr Sprite length_icon{12, 5};
inline constexpr Sprite clock_icon{13, 5};
inline constexpr Sprite best_icon{14, 5};
inline constexpr Sprite ghost_icon{15, 5};
constexpr Sprite portal(int letter) { return {16 + letter, 5}; }

}  // namespace sprite

}  // namespace serpiente
