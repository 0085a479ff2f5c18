#pragma once

#include <vector>

#include "pilot/player_view.hpp"

namespace serpiente {

/// For each flying apple, the first cell of its flight that the snake can get to in time. An apple
/// is as quick as a snake, so it has to be met and not chased.
std::vector<Cell> find_meeting_places(const PlayerView& view);

}  // namespace serpiente
