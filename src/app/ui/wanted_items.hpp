#pragma once

#include <vector>

#include "core/game.hpp"
#include "core/twists/dark.hpp"

namespace serpiente {

/// The apples, and what a player must reach to get one, which a card should leave in view. Those
/// that the dark hides are left out, or the card would give their places away.
inline std::vector<Item> wanted_items(const Game& game) {
    using enum ItemKind;
    std::vector<Item> items;
    for (const ItemKind kind : {food, key, lock, crate, mark}) {
        for (const Item& item : game.board().items(kind)) {
            if (!game.has(TwistId::dark) || dark::is_known(item)) items.push_back(item);
        }
    }
    return items;
}

}  // namespace serpiente
