#pragma once

#include <vector>

#include "core/tile_grid.hpp"

namespace serpiente {

/// One step of a walk: which way the head goes, and where that lands.
struct WalkStep {
    Direction direction = Direction::none;
    Cell cell = 0;
};

using Walk = std::vector<WalkStep>;

}  // namespace serpiente
