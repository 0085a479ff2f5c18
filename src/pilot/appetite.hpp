#pragma once

#include <cstddef>
#include <vector>

#include "pilot/scout.hpp"

namespace serpiente {

/// What a head that enters a cell `steps` from now finds there, counted in foods. An extra is worth
/// less the longer it takes, and nothing counts after the game's last step.
int worth(const View& view, Cell cell, int steps);

/// The first step of a shortest way to any item, or `none`. If the search ends at its limit with
/// none in sight, it is the first step towards where the search came nearest to a food.
Direction way_to_nearest(const Future& future, Scout& scout, const Scout::Options& options);

/// The ways to as many as `count` items, the most worth for each step first. With none in sight,
/// the one way leads towards a food, as above.
std::vector<Walk> find_meals(const Future& future, Scout& scout, const Scout::Options& options,
                             std::size_t count);

}  // namespace serpiente
