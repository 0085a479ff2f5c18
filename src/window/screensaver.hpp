#pragma once

#include <SDL.h>

namespace serpiente {

/// Undoes SDL_DisableScreenSaver.
void enable_screensaver(SDL_Window* window);

}  // namespace serpiente
