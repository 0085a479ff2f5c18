#pragma once

#include <SDL.h>

#include <optional>

// A way to ask Xlib for the few things that SDL leaves out. The game does not link Xlib, so that it
// also builds and runs where there is none.

namespace serpiente {

using XlibId = unsigned long;  // Of a window, say, or of an atom, which is X's number for a name.

/// Xlib's own handles for one of SDL's windows.
struct XlibWindow {
    void* connection = nullptr;
    XlibId id = 0;
};

/// Nothing, unless SDL shows the window through X11.
std::optional<XlibWindow> xlib_window(SDL_Window* window);

/// A function of the given type from one of X's libraries, or null. The library stays loaded.
template <typename Function>
Function* xlib_function(const char* library, const char* name) {
    void* loaded = SDL_LoadObject(library);
    return loaded == nullptr ? nullptr
                             : reinterpret_cast<Function*>(SDL_LoadFunction(loaded, name));
}

}  // namespace serpiente
