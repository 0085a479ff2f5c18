#pragma once

#include <SDL.h>

namespace serpiente {

/// Holds off the screensaver, or lets it run again.
void hold_off_screensaver(SDL_Window* window, bool hold);

}  // namespace serpiente
