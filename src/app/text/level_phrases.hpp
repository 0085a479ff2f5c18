#pragma once

#include <string>

#include "store/campaign.hpp"

// Words about the campaign, in the player's language.

namespace serpiente {

/// Chapters count from 0.
std::string chapter_title(int chapter);
std::string chapter_note(int chapter);

std::string level_name(const Level& level);

/// Its number and name.
std::string level_title(const Level& level);
std::string level_hint(const Level& level);

/// How to win it, and how to earn three stars.
std::string level_task(const Level& level);

}  // namespace serpiente
