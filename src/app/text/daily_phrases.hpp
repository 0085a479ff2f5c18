#pragma once

#include <array>
#include <string>

#include "app/modes/daily.hpp"

// Words about the daily challenge, in the player's language.

namespace serpiente {

/// `January 2027`.
std::string month_title(std::chrono::year_month month);

/// Two letters for each, from Monday on.
std::array<std::string, 7> weekday_titles();

/// `Gold medal`; empty for none.
std::string medal_title(Medal medal);

/// `Streak: 3 days`.
std::string streak_text(int days);

/// One line about a finished challenge, to send to friends.
std::string share_line(const GameHeader& header, const Game& game, Medal medal);

}  // namespace serpiente
