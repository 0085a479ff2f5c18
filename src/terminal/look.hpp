#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/rules.hpp"

namespace serpiente::terminal {

/// A number in the terminal's table of 256 colours, or one of these two.
using Color = std::int16_t;
inline constexpr Color own_color = -1;   ///< Whatever the terminal uses by itself.
inline constexpr Color same_color = -2;  ///< As a background: the one that is already there.

struct Ink {
    Color front = own_color;
    Color back = same_color;
    bool bold = false;
    bool reverse = false;

    friend bool operator==(Ink, Ink) = default;
};

struct Skin {
    Color body = own_color;
    Color band = own_color;   ///< Of every other stretch of the body.
    Color edge = own_color;   ///< Of the shadow that parts one coil from the next.
    Color marks = own_color;  ///< Of the eyes, and of text on the body.
};

struct Palette {
    Color background = own_color;
    Color surface = own_color;  ///< Of buttons and keys.
    Color card = own_color;     ///< Of what floats over the board.
    Color text = own_color;
    Color muted = own_color;
    Color accent = own_color;
    Color on_accent = own_color;
    Color lawn = own_color;
    Color other_lawn = own_color;
    Color trace = own_color;  ///< Of a route.
    Color ghost = own_color;
    Color head = own_color;  ///< Of a head that is a single dot, with no room for eyes.
    Color hedge = own_color;
    Color hedge_side = own_color;
    Color apple = own_color;
    Color leaf = own_color;
    Color extra = own_color;
    std::array<Color, 3> portals{own_color, own_color, own_color};
    std::array<Skin, max_snakes> skins{};
};

/// What a terminal can show.
struct Abilities {
    bool unicode = false;
    int colors = 0;  ///< 0, 8 or 256.

    /// Whether a character can be two square dots, each of its own colour.
    [[nodiscard]] bool has_dots() const { return unicode && colors > 0; }

    /// Whether colour and thin blocks can do the work of letters and signs.
    [[nodiscard]] bool is_rich() const { return unicode && colors == 256; }
};

/// The nearest that so many colours come to a theme. Sprite sheets get the usual theme's.
const Palette& palette_for(std::string_view theme, int colors);

}  // namespace serpiente::terminal
