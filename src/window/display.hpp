#pragma once

#include <SDL.h>

#include <functional>
#include <memory>

#include "app/platform.hpp"
#include "draw/paint/damage.hpp"
#include "play/time.hpp"
#include "window/frame_buffer.hpp"
#include "window/window_placement.hpp"

namespace serpiente {

/// The two halves of making a frame.
struct FramePainter {
    /// Returns the parts of the picture that have changed. `lost` says that the last frame is gone.
    std::function<Damage(Rect picture, bool lost)> update;
    /// Paints one of them.
    std::function<void(Canvas part)> paint;
};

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

    /// Shows a frame, and returns whether any of it had changed. The first time, the painter may
    /// run on another thread, and so it must not call SDL.
    bool present(const FramePainter& painter);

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
    bool show_while_painting(const std::function<bool()>& paint);

    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<FrameBuffer> buffer_;
    Point least_size_;
    WindowPlacement placement_;
    bool shown_ = false;
    bool fullscreen_ = false;
    bool invalid_ = true;
    bool awake_ = false;
};

}  // namespace serpiente
