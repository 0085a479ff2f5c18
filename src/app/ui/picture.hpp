#pragma once

#include <cstdint>

namespace serpiente {

/// A thing of the game, which each theme draws in its own art.
enum class Icon : std::uint8_t { score, length, clock, best, food, extra, portal, wall, ghost };

/// A picture on an item of a menu.
enum class MenuPicture : std::uint8_t {
    none,
    // These two show the item's `style`.
    snake,
    fruit,
    // Illustrations, for the title's tiles.
    custom_game,
    campaign,
    daily,
    versus,
    // Signs in one colour.
    play,
    resume,
    records,
    settings,
    more,
    quit,
    help,
    practice,
    watch,
    editor,
    originals,
    files,
};

}  // namespace serpiente
