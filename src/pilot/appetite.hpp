#pragma once

#include <cstddef>
#include <vector>

#include "pilot/scout.hpp"

namespace serpiente {

/// What a head that enters a cell `steps` from now finds there, counted in foods. An extra is worth
/// less the longer it takes, and nothing counts after the game's last step.
int worth(const View& view, Cell cell, int steps);

/// The ways to as many as `count` items, the most worth for each step first. If the search ends at
/// its limit with none in sight, the one way leads as near to a food as the search came.
std::vector<Walk> find_meals(const Future& future, Scout& scout, const Scout::Options& options,
                             std::size_t count);

}  // namespace serpiente
