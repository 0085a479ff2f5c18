#pragma once

#include <string>
#include <string_view>

#include "formats/recording.hpp"

namespace serpiente {

/// The challenge of a UTC date such as `2026-12-25`: the same for everyone, in every release.
GameHeader daily_challenge(std::string_view date);

/// One line about a finished challenge, to send to friends.
std::string share_line(const GameHeader& header, const Game& game);

}  // namespace serpiente
