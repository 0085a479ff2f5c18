#pragma once

#include <functional>

#include "app/app.hpp"

namespace serpiente {

/// Whether standard input and output are both a terminal.
bool has_terminal();

/// Runs the game in the terminal, from the screen that `start` makes, until the player quits.
/// The system's parts of `host` are filled in here. Throws Error if there is no terminal to use.
void run_in_terminal(Host host, const std::function<std::unique_ptr<Screen>(Context&)>& start,
                     Time (*clock)());

}  // namespace serpiente
