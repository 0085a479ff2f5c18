#pragma once

#include <array>
#include <cstdint>

#include "core/rules.hpp"
#include "core/tile_grid.hpp"

namespace serpiente {

enum class ItemKind : std::uint8_t { food, extra };

inline constexpr std::array item_kinds{ItemKind::food, ItemKind::extra};

/// Something that lies on the board to be eaten.
struct Item {
    ItemKind kind = ItemKind::food;
    std::uint8_t side = 1;  ///< It covers a square of this many cells each way.
    std::uint8_t look = 0;  ///< Which of its kind's pictures it has. No rule depends on it.
    std::uint8_t life = 0;  ///< On how many more steps it can be eaten; 0 if it stays for good.
    Cell cell = 0;          ///< Its top left cell.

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
        case ItemKind::extra:  // The sooner it is eaten, the more it gives.
            return {rules.points * (1 + (item.life + 3) / 4), (item.life + 15) / 16};
        case ItemKind::food:
            break;
    }
    return {rules.points, rules.growth};
}

}  // namespace serpiente
