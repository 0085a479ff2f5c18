#pragma once

#include <cstdint>
#include <string>

#include "formats/game_choice.hpp"
#include "formats/recording.hpp"
#include "store/maze_library.hpp"

namespace serpiente {

/// Fills in what a choice leaves open, with a random seed if it has none, and dates the game.
/// Throws Error if the choice cannot be met.
GameHeader plan_game(const GameChoice& choice, const MazeEntry& maze);

/// Gives the snakes of a game planned in `maze` fair starts, by changing the game's own grid. The
/// starts of a user's maze are chosen among, but never moved.
void make_starts_fair(Setup& setup, const MazeEntry& maze);

std::uint64_t random_seed();

/// The present time in UTC, as recordings write it.
std::string utc_now();

}  // namespace serpiente
