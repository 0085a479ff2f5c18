#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/snake_id.hpp"
#include "formats/snake_style.hpp"
#include "formats/theme_file.hpp"
#include "play/landscape.hpp"

namespace serpiente::terminal {

/// A number in the terminal's table of 256 colours, or one of these two.
using Color = std::int16_t;
inline constexpr Color default_color = -1;  ///< Whatever the terminal uses by itself.
inline constexpr Color same_color = -2;     ///< As a background: the one that is already there.

/// A character's colours and attributes.
struct Ink {
    Color front = default_color;
    Color back = same_color;
    bool bold = false;
    bool reverse = false;

    friend bool operator==(Ink, Ink) = default;
};

/// One snake's colours.
struct Skin {
    Color body = default_color;   ///< Just behind the head.
    Color tail = default_color;   ///< What the body shades to.
    Color edge = default_color;   ///< Of the shadow that parts one coil from the next.
    Color marks = default_color;  ///< Of the eyes, and of text on the body.
    bool rainbow = false;         ///< Whether the body goes through every hue instead.
};

/// How a snake is drawn in the look that its player has chosen.
struct Outfit {
    Skin skin;
    SnakePattern pattern{};
};

/// The colours that only twists and hazards need, where there are 256.
struct TwistColors {
    Color light = 231;
    Color dark = 16;
    Color shade = 238;  ///< Of the edge of the dark, and of the walls in it.
    Color stone = 243;
    Color statue = 250;
    Color wood = 179;
    Color rot = 58;
    Color danger = 196;
    Color warning = 217;  ///< Of the floor that a blast will reach.
    Color hazard = 222;   ///< Of the floor that costs health.
    Color hazard_stripes = 209;
    Skin reflection{111, 110, 25, 16};
    Skin petrified{103, 102, 238, 231};  ///< Of a body that is turning to stone.
};

/// A theme's colours in the terminal.
struct Palette {
    Color background = default_color;
    Color surface = default_color;  ///< Of buttons and keys.
    Color card = default_color;     ///< Of what floats over the board.
    Color text = default_color;
    Color muted = default_color;
    Color accent = default_color;
    Color on_accent = default_color;
    Color lawn = default_color;
    Color other_lawn = default_color;
    Color route = default_color;  ///< Of the autopilot's route.
    Color ghost = default_color;
    Color head = default_color;  ///< Of a head that is too small to be a sprite.
    Color hedge = default_color;
    Color hedge_side = default_color;
    Color apple = default_color;
    Color leaf = default_color;
    Color extra = default_color;
    std::array<Color, 3> portals{default_color, default_color, default_color};
    PerSnake<Skin> skins{};
    PanelStyle panel = PanelStyle::icons;
    TwistColors twists{};
    bool one_ink = false;  ///< Whether the player's style changes shapes only.
    SnakeStyle style{};    ///< The colours above are the theme's; palette_style.hpp applies this.
    /// If a scene has looks, these take the place of `skins` and of the style's colour and pattern.
    std::optional<PerSnake<Outfit>> outfits;
};

/// What a terminal can show.
struct Abilities {
    bool unicode = false;
    int colors = 0;  ///< 0, 8 or 256.

    /// Whether a character can be two square dots, each of its own colour.
    [[nodiscard]] bool has_dots() const { return unicode && colors > 0; }

    /// Whether things can be told apart by colour and block characters, with no ASCII signs.
    [[nodiscard]] bool is_rich() const { return unicode && colors == 256; }
};

/// A theme's palette for a terminal with this many colours. An unknown theme gets the garden's.
/// The landscape shows in `garden`, `pixel` and `night`, at 256 colours.
Palette palette_for(std::string_view theme, int colors, Landscape landscape = Landscape::garden,
                    SnakeStyle style = {});

}  // namespace serpiente::terminal
