#pragma once

#include <optional>
#include <string_view>

#include "core/direction.hpp"
#include "formats/snake_style.hpp"

namespace serpiente {

/// A window that holds just a board and its score panel, in the middle of the desktop. The player
/// cannot resize it.
struct FixedWindow {
    Point cells;
    int largest_cell = 0;  ///< In the desktop's points. On a small desktop, cells are smaller.
    int panel_height = 0;

    friend bool operator==(const FixedWindow&, const FixedWindow&) = default;
};

/// What a screen shows in place of the player's own theme and window. No setting changes.
struct Look {
    std::string_view theme;  ///< A built-in one; empty for the player's.
    std::optional<FixedWindow> window;
    std::optional<SnakeStyle> style;  ///< Empty for the player's.
};

}  // namespace serpiente
