#include "window/xlib.hpp"

#if defined(__linux__)
#undef SDL_VIDEO_DRIVER_X11  // Or the next header brings in Xlib, whose macros take common names.
#include <SDL_syswm.h>

#include <cstring>
#endif

namespace serpiente {

std::optional<XlibWindow> xlib_window([[maybe_unused]] SDL_Window* window) {
#if defined(__linux__)
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) == SDL_TRUE && system.subsystem == SDL_SYSWM_X11) {
        XlibWindow handles;  // It has the same members as `info.x11`.
        std::memcpy(static_cast<void*>(&handles), &system.info, sizeof handles);
        return handles;
    }
#endif
    return std::nullopt;
}

}  // namespace serpiente
