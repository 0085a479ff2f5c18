#include "window/screensaver.hpp"

#if defined(__linux__)
#undef SDL_VIDEO_DRIVER_X11  // Or the next header brings in Xlib, whose macros take common names.
#include <SDL_syswm.h>

#include <cstring>
#endif

namespace serpiente {

void enable_screensaver([[maybe_unused]] SDL_Window* window) {
    SDL_EnableScreenSaver();
#if defined(__linux__)
    // On a desktop with no screensaver service, SDL suspends the X server's own screensaver, and
    // then omits to resume it. The server ignores this request where that has not happened.
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11)
        return;
    void* connection = nullptr;  // It is the first member of `info.x11`.
    std::memcpy(static_cast<void*>(&connection), &system.info, sizeof connection);

    static void* const library = SDL_LoadObject("libXss.so.1");
    if (library == nullptr) return;
    if (void* suspend = SDL_LoadFunction(library, "XScreenSaverSuspend"))
        reinterpret_cast<void (*)(void*, int)>(suspend)(connection, 0);
#endif
}

}  // namespace serpiente
