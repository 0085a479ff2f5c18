#pragma once

#include <string>

#include "bots/arena/arena.hpp"

namespace serpiente {

/// What an arena's games came to, for a person and for a program. Each ends in a newline.
std::string report_text(const Arena& arena, const Standings& standings);
std::string report_json(const Arena& arena, const Standings& standings);

}  // namespace serpiente
