#pragma once

#include "app/screen.hpp"
#include "cli/arguments.hpp"

namespace serpiente {

/// Runs the game with the command line's display options, from the screen that `make` returns: in
/// a window, or in the terminal if that is asked for or there is no display.
Exit show(const Arguments& arguments, const ScreenMaker& make);

/// Whether `show` will take the terminal without trying a window.
bool shows_in_terminal(const Arguments& arguments);

}  // namespace serpiente
