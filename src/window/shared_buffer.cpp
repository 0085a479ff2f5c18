// SDL's surface has a place for each pixel of the window, and so after every frame SDL must sleep
// until the X server has read it. Here each part is instead painted after the one before it, as on
// a tape, and there is no need to wait until the tape is wound back. The parts of a frame also lie
// together, where the processor's cache finds them sooner.

#include <algorithm>
#include <vector>

#include "window/frame_buffer.hpp"
#include "window/shared_segment.hpp"

namespace serpiente {
namespace {

/// In pixels, and about ten frames of play. It limits how far the server can fall behind.
constexpr int usual_tape_length = 250'000;

Point size_of(SDL_Window* window) {
    Point size;
    SDL_GetWindowSize(window, &size.x, &size.y);
    return size;
}

class SharedBuffer : public FrameBuffer {
public:
    SharedBuffer(SDL_Window* window, XlibWindow x11)
        : FrameBuffer(size_of(window)), window_(window), segment_(x11, bounds().area()) {}

    [[nodiscard]] bool fits_window() const override {
        return size_of(window_) == Point{bounds().w, bounds().h};
    }

    Canvas canvas_for(Rect part) override {
        const bool starts_frame = parts_.empty();
        const int tape_length = std::min(usual_tape_length, bounds().area() / 2);

        // The first frame is one part, so the thread that paints it never winds back.
        if ((starts_frame && used_ > tape_length) || used_ + part.area() > bounds().area())
            wind_back();
        Color* pixels = segment_.pixels().data() + used_;
        used_ += part.area();
        parts_.push_back({part, pixels});
        return Canvas(pixels, part.w, part.h, part.w).scrolled(part.corner());
    }

    void show() override {
        for (const auto& [place, pixels] : parts_) segment_.put(pixels, place);
        parts_.clear();
        segment_.flush();
    }

    [[nodiscard]] std::span<std::byte> memory() override {
        return std::as_writable_bytes(segment_.pixels());
    }

private:
    struct Part {
        Rect place;
        Color* pixels;
    };

    void wind_back() {
        show();
        segment_.wait_until_read();
        used_ = 0;
    }

    SDL_Window* window_;
    SharedSegment segment_;  // As large as the window.
    int used_ = 0;
    std::vector<Part> parts_;  // Those that have yet to be shown.
};

}  // namespace

std::unique_ptr<FrameBuffer> shared_buffer(SDL_Window* window) {
    const auto x11 = xlib_window(window);
    if (!x11 || !is_like_color(SDL_GetWindowPixelFormat(window))) return nullptr;
    auto buffer = std::make_unique<SharedBuffer>(window, *x11);
    return buffer->memory().empty() ? nullptr : std::move(buffer);
}

}  // namespace serpiente
