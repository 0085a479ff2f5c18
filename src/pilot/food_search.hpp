#pragma once

#include "pilot/path_search.hpp"

// Searches for something to eat. If one reaches its limit before it finds any item, the result
// leads to the visited cell that is nearest to a food.

namespace serpiente {

/// What a head would score by entering a cell `steps` from now, counted in foods. An item with a
/// limited life is valued as it will be then, and nothing counts after the game's last step.
int item_value(const Lookahead& lookahead, Cell cell, int steps);

/// Whether entering a cell swaps the snake's head and tail.
inline bool flips_at(const PlayerView& view, Cell cell) {
    const Item* item = view.has(TwistId::flip) ? view.item_met_at(cell) : nullptr;
    return item != nullptr && item->kind == ItemKind::food;
}

/// The first step of a shortest way to any item, or `none`.
Direction way_to_nearest_item(const Lookahead& lookahead, PathSearch& search,
                              const PathSearch::Options& options);

/// The walks to as many as `count` items, starting with the one that has most value for each step.
std::vector<Walk> walks_to_best_items(const Lookahead& lookahead, PathSearch& search,
                                      const PathSearch::Options& options, std::size_t count);

}  // namespace serpiente
