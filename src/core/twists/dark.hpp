#pragma once

#include <span>

#include "core/snake.hpp"

namespace serpiente::dark {

/// `Condition::light` is measured in these parts of a cell.
inline constexpr int light_per_cell = 16;
inline constexpr std::uint8_t glow_steps = 12;

/// Whether an item is new, and of a kind that a player has to find. It then shows in the dark.
constexpr bool is_glowing(const Item& item) {
    using enum ItemKind;
    const bool is_wanted = item.kind != toadstool && item.kind != arrow &&
                           (!is_obstacle(item.kind) || item.kind == lock);
    return is_wanted && item.age < glow_steps;
}

/// Whether a player who forgets nothing knows that an item is there.
constexpr bool is_known(const Item& item) { return item.seen || is_glowing(item); }

/// Whether a cell is in the circle of a living head, or within three steps of one through a portal.
bool is_lit(std::span<const Snake> snakes, const Maze& maze, Cell cell);

}  // namespace serpiente::dark
