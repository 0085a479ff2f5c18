#pragma once

#include "cli/arguments.hpp"
#include "formats/recording.hpp"

namespace serpiente {

enum class StartPlaces : std::uint8_t { as_in_maze, fair };

/// The game that the options ask for, with today's date. Throws Error if it cannot be played.
GameHeader chosen_game(const Arguments& arguments, StartPlaces starts);

}  // namespace serpiente
