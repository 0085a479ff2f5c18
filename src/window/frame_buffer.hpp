#pragma once

#include <SDL.h>

#include <memory>

#include "draw/paint/canvas.hpp"

namespace serpiente {

/// Where the changed parts of a frame are painted, and how they get from there into the window.
/// One lasts for as long as the window keeps its size.
class FrameBuffer {
public:
    explicit FrameBuffer(Point size) : size_(size) {}
    FrameBuffer(const FrameBuffer&) = delete;
    FrameBuffer& operator=(const FrameBuffer&) = delete;
    virtual ~FrameBuffer() = default;

    /// The whole picture, in pixels.
    [[nodiscard]] Rect bounds() const { return {0, 0, size_.x, size_.y}; }
    [[nodiscard]] virtual bool fits_window() const = 0;

    /// The canvas for a part, every pixel of which must then be painted. The very first call may
    /// come from another thread.
    virtual Canvas canvas_for(Rect part) = 0;

    /// Shows the parts that have been painted since the last call.
    virtual void show() = 0;

    /// Where a whole picture would be painted.
    [[nodiscard]] virtual std::span<std::byte> memory() = 0;

private:
    Point size_;
};

/// Whether pixels in one of SDL's formats are laid out as a Color is.
constexpr bool is_like_color(Uint32 format) {
    return format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
}

/// SDL's own surface for the window, which works everywhere. Throws Error if there is none.
std::unique_ptr<FrameBuffer> surface_buffer(SDL_Window* window);

/// Memory that is shared with the X server. Null if there is no such server, if it will not share,
/// or if its pixels are not like ours.
std::unique_ptr<FrameBuffer> shared_buffer(SDL_Window* window);

}  // namespace serpiente
