#include "window/screensaver.hpp"

#include "window/xlib.hpp"

namespace serpiente {

void enable_screensaver(SDL_Window* window) {
    SDL_EnableScreenSaver();
    // On a desktop with no screensaver service, SDL suspends the X server's own screensaver, and
    // then omits to resume it. The server ignores this request where that has not happened.
    const auto x11 = xlib_window(window);
    if (!x11) return;
    static const auto suspend =
        xlib_function<void(void*, int)>("libXss.so.1", "XScreenSaverSuspend");
    if (suspend != nullptr) suspend(x11->connection, 0);
}

}  // namespace serpiente
