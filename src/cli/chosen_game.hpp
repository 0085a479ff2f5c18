#pragma once

#include "cli/arguments.hpp"
#include "formats/recording.hpp"

namespace serpiente {

enum class StartPlaces : std::uint8_t { as_in_maze, fair };

/// The game that the options ask for, with today's date. Throws Error if it cannot be played.
GameHeader chosen_game(const Arguments& arguments, StartPlaces starts);

/// With another seed, a level or a daily challenge is only a game that has its maze and rules.
void change_seed(GameHeader& header, std::uint64_t seed);

}  // namespace serpiente
