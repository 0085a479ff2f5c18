#pragma once

#include "app/screen.hpp"

// Source: XSnake, for a loop that takes all the events and then steps.

namespace serpiente {

/// Opens the window and runs the game, from the screen that `start` makes, until the player quits.
/// It fills in the desktop's parts of `platform`. Throws Error if there is no display.
void run_in_window(Platform platform, const ScreenMaker& start);

}  // namespace serpiente
