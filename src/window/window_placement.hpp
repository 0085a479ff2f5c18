#pragma once

#include <SDL.h>

#include <optional>

#include "app/ui/look.hpp"

// Source: XSnake, for a window that is centred and has a fixed size.

namespace serpiente {

inline constexpr Point least_window_size{600, 440};

/// The size in which a window opens, on a desktop with this much room.
Point usual_window_size(Point desktop);

/// The size of a fixed window: with its largest cells, or else the largest even ones that fit.
Point fixed_window_size(const FixedWindow& fixed, Point desktop);

/// The room that a display has for windows.
Point desktop_size(int display);

/// Gives a window the size and place of a FixedWindow, and later those that it had before.
class WindowPlacement {
public:
    /// Call this only while the window is not full screen. `resizable` is for when it is not fixed.
    void update(SDL_Window* window, const std::optional<FixedWindow>& fixed, bool resizable);

private:
    void fix(SDL_Window* window, const FixedWindow& fixed);
    void release(SDL_Window* window) const;

    std::optional<FixedWindow> fixed_;
    SDL_Rect before_{};
    bool was_maximized_ = false;
    bool resizable_ = true;
};

}  // namespace serpiente
