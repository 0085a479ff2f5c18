#pragma once

#include <array>
#include <cstdint>

#include "core/rules.hpp"
#include "core/tile_grid.hpp"

namespace serpiente {

/// Only twists use any but the first two.
enum class ItemKind : std::uint8_t {
    // A head eats these.
    food,
    extra,
    power,
    key,
    toadstool,
    // It pushes this.
    crate,
    // It crashes into these.
    stone,
    statue,
    lock,
    mine,
    rotten,
    // These are painted on the floor, and snakes and other items lie over them.
    mark,
    arrow,
};

inline constexpr auto item_kinds = [] {
    std::array<ItemKind, static_cast<std::size_t>(ItemKind::arrow) + 1> kinds{};
    for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = static_cast<ItemKind>(i);
    return kinds;
}();

constexpr bool is_on_floor(ItemKind kind) { return kind >= ItemKind::mark; }
constexpr bool is_obstacle(ItemKind kind) { return kind >= ItemKind::stone && !is_on_floor(kind); }

/// Something that lies on the board, and is not part of the maze or of a snake.
struct Item {
    ItemKind kind = ItemKind::food;
    std::uint8_t side = 1;  ///< It covers a square of this many cells each way.
    /// Which of its kind it is: an extra's fruit, a Power, or the ordinal of an arrow's direction.
    /// Twin apples share one, as do a key and its lock, and a crate and its mark.
    std::uint8_t look = 0;
    /// How many more steps it lasts, or apples for a statue; 0 if nothing is counting.
    std::uint8_t life = 0;
    std::uint8_t shields = 0;  ///< The sides of an apple that are deadly, as bits of Direction.
    std::uint8_t flight = 0;   ///< The diagonal along which an apple flies, as two such bits.
    std::uint8_t age = 0;      ///< In the dark: its steps so far, counted until it stops glowing.
    bool seen = false;         ///< In the dark: whether it has been visible where it now is.
    Cell cell = 0;             ///< Its top left cell.

    /// Whether a head that is going this way meets a shield.
    [[nodiscard]] constexpr bool is_shielded_from(Direction heading) const {
        return (shields & bits(!heading)) != 0;
    }

    friend constexpr bool operator==(const Item&, const Item&) = default;
};

/// What a snake gains by eating an item.
struct Meal {
    int points = 0;
    int growth = 0;
};

/// The one place that knows what each kind of item is worth.
constexpr Meal meal_of(const Item& item, const Rules& rules) {
    switch (item.kind) {
        case ItemKind::food:
            return {rules.points, rules.growth};
        case ItemKind::extra:  // The sooner it is eaten, the more it gives.
            return {rules.points * (1 + (item.life + 3) / 4), (item.life + 15) / 16};
        case ItemKind::power:
            return {rules.points, 0};
        default:
            return {};
    }
}

}  // namespace serpiente
