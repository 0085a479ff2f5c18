#pragma once

#include <cstdint>

#include "formats/game_choice.hpp"
#include "formats/maze_entry.hpp"
#include "formats/recording.hpp"

namespace serpiente {

/// Fills in what a choice leaves open, with a random seed if it has none. The game has no date yet.
/// Throws Error if the choice cannot be met.
GameHeader plan_game(const GameChoice& choice, const MazeEntry& maze);

/// Gives the snakes of a game planned in `maze` fair starts, by changing the game's own grid. The
/// starts of a user's maze are chosen among, but never moved.
void make_starts_fair(Setup& setup, const MazeEntry& maze);

std::uint64_t random_seed();

}  // namespace serpiente
