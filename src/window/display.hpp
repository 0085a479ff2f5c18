#pragma once

#include <SDL.h>

#include <functional>
#include <memory>

#include "app/platform.hpp"
#include "draw/paint/damage.hpp"
#include "draw/paint/image.hpp"
#include "play/time.hpp"
#include "window/window_placement.hpp"

namespace serpiente {

/// The window itself: its size, its pixels, and what the desktop knows about the player.
class Display {
public:
    /// Connects to the desktop. Throws Error, naming what works without one, if there is none.
    Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Fills in the desktop's language, keyboard layout and clipboard.
    static void describe_desktop(Platform& platform);

    /// Makes the window follow the settings and `fixed`, opening it the first time. A board of
    /// `cells` must fit.
    void configure(const Settings& settings, Point cells, const std::optional<FixedWindow>& fixed);

    /// Has `render` paint on the window's pixels, and shows the parts that it returns. Its flag
    /// says that the pixels of the last frame are gone. Returns whether there was anything to show.
    /// The first time, `render` may run on another thread, and so it must not call SDL.
    bool present(const std::function<Damage(Canvas, bool lost)>& render);

    /// Has the next frame painted whole, as it must be once the window is uncovered or resized.
    void invalidate() { invalid_ = true; }

    /// Holds off the screensaver, to which a player with a gamepad seems to be away.
    void keep_awake(bool awake);

    /// From now on, a click that gives the window the focus does nothing else. SDL takes any click
    /// that it reads together with the focus for such a one, as it might the first click on a new
    /// window. So call this only once the focus has been lost.
    static void ignore_focusing_clicks();

    /// A pointer's position in pixels, which on a HiDPI display are smaller than the window's
    /// units.
    [[nodiscard]] Point to_pixels(int x, int y) const;
    [[nodiscard]] Duration frame_period() const;

    void set_icon();

private:
    void open(bool fullscreen, const std::optional<FixedWindow>& fixed);
    void show();
    Damage show_while_painting(const SDL_Surface& surface, const std::function<Damage()>& paint);

    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    Image staging_;  // Used only when the window's pixels are not 32-bit RGB.
    Point pixels_;
    Point least_size_;
    WindowPlacement placement_;
    bool shown_ = false;
    bool fullscreen_ = false;
    bool invalid_ = true;
    bool awake_ = false;
};

}  // namespace serpiente
