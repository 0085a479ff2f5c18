#pragma once

#include <SDL.h>

#include <cstdint>

#include "window/frame_buffer.hpp"

namespace serpiente {

/// How a finished frame gets to the screen.
enum class FrameRoute : std::uint8_t {
    /// The X server reads it from memory that both share. No graphics library is loaded.
    shared_memory,
    /// SDL chooses, and waits for the display's next frame if it uses the GPU.
    vsync,
    /// SDL chooses, and does not wait.
    unsynced,
};

/// What decides the route.
struct DesktopTraits {
    bool x11 = false;         ///< Xwayland counts.
    bool compositor = false;  ///< Whether one puts X11's windows on the screen.
    bool gpu = false;
};

/// The lightest route that does not tear. A compositor keeps time with the display by itself; with
/// none, only a GPU can. On Wayland SDL has no route but OpenGL.
constexpr FrameRoute lightest_route(DesktopTraits desktop) {
    if (desktop.x11 && (desktop.compositor || !desktop.gpu)) return FrameRoute::shared_memory;
    return desktop.gpu ? FrameRoute::vsync : FrameRoute::unsynced;
}

/// Chooses that route, unless SDL's environment variables name another.
void choose_frame_route(SDL_Window* window);

/// A buffer for the window's present size, on the route that was chosen.
std::unique_ptr<FrameBuffer> open_frame_buffer(SDL_Window* window);

}  // namespace serpiente
