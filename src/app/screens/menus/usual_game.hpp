#pragma once

#include <functional>
#include <string>

#include "app/screens/screens.hpp"

namespace serpiente {

/// The game that the player last chose under Custom game.
struct UsualGame {
    GameHeader header;
    std::string problem;  ///< Why it is in the empty field and not in the chosen maze, if it is.
};

/// A function for the maze worker, since it may read the maze's file.
std::function<UsualGame()> usual_game_planner(const Context& context);

/// Tells the player, once, if their maze could not be used.
void mention_problem(Context& context, const UsualGame& usual);

void play_usual_game(Context& context, Mode mode);

}  // namespace serpiente
