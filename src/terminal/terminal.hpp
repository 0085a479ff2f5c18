#pragma once

#include <optional>

#include "app/screen.hpp"

namespace serpiente {

/// Whether standard input and output are both a terminal.
bool has_terminal();

/// Runs the game in the terminal, from the screen that `start` makes, until the player quits.
/// It fills in the terminal's parts of `platform`. Throws Error if there is no terminal to use.
/// If a signal ended it, it saves the game and returns that signal, which should end the program
/// too.
[[nodiscard]] std::optional<int> run_in_terminal(Platform platform, const ScreenMaker& start,
                                                 TimePoint (*clock)());

}  // namespace serpiente
