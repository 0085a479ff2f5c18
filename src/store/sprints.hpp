#pragma once

#include <optional>

#include "play/scene.hpp"

namespace serpiente {

/// Whether a game is a sprint: one snake with a goal, and not a level of the campaign.
bool is_sprint(const Setup& setup);

/// The clock of a game that is a sprint, with no game to beat.
std::optional<SprintClock> sprint_clock(const Game& game);

}  // namespace serpiente
