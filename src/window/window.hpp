#pragma once

#include <functional>

#include "app/app.hpp"

namespace serpiente {

/// Opens the window and runs the game, from the screen that `start` makes, until the player quits.
/// The desktop's parts of `host` are filled in here. Throws Error if there is no display.
void run_in_window(Host host, const std::function<std::unique_ptr<Screen>(Context&)>& start);

}  // namespace serpiente
