#pragma once

#include "draw/board_view.hpp"
#include "draw/smooth/twists/decals.hpp"

namespace serpiente {

/// How an item stands on one frame.
struct ItemPose {
    Vec place;  ///< Its middle, in cells.
    float scale = 1;
    float seconds = 0;  ///< The clock of its animations, which stands still with reduced motion.
};

/// Adds the decals that make up an item. This is the one place that knows how each kind looks.
void add_item_decals(const Frame& frame, const Item& item, ItemPose pose,
                     std::vector<Decal>& decals);

/// Adds stripes on the cells that a lit mine is about to clear.
void add_danger_decals(const Frame& frame, const Item& mine, std::vector<Decal>& decals);

}  // namespace serpiente
