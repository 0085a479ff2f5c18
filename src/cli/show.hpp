#pragma once

#include "cli/arguments.hpp"
#include "window/window.hpp"

namespace serpiente {

/// Runs the game in a window with the command line's display options, from the screen that `make`
/// returns.
Exit show(const Arguments& arguments, const std::function<std::unique_ptr<Screen>(Context&)>& make);

}  // namespace serpiente
