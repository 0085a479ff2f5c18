#pragma once

#include <array>
#include <cstdint>

#include "core/game.hpp"

namespace serpiente {

/// A 1 or a 0 for each of `all_directions`.
using ActionMask = std::array<std::int8_t, all_directions.size()>;

/// The ways that a snake can go without crashing, if no other snake moves. A reversal that would be
/// ignored is not one. If there is none, or the choice makes no difference, all four are allowed,
/// so that a learner always has an action to take.
ActionMask action_mask(const Game& game, const Snake& snake);

}  // namespace serpiente
