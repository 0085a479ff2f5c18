#pragma once

#include <string>

#include "core/game.hpp"

namespace serpiente {

/// What a lone snake crashed into, in the player's language.
std::string crash_reason(const Game& game);

}  // namespace serpiente
