#pragma once

#include <string>

#include "app/progress/rewards.hpp"

// Words about achievements and styles of snake, in the player's language.

namespace serpiente {

std::string achievement_title(Achievement achievement);
std::string part_title(StylePart part);

/// Its title, after what kind of part it is: `Colour: Jade`.
std::string part_in_full(StylePart part);

/// What to do, as a sentence.
std::string goal_text(Goal goal);

/// `12 / 30`.
std::string progress_text(const PlayerProgress& progress, Goal goal);

/// The achievements and styles that `after` has and `before` lacks; empty if there are none.
std::string news_text(const PlayerProgress& before, const PlayerProgress& after);

}  // namespace serpiente
