#pragma once

#include <span>

#include "draw/paint/color.hpp"
#include "window/xlib.hpp"

namespace serpiente {

/// Pixels that the X server can read where they lie, through its extension MIT-SHM.
class SharedSegment {
public:
    SharedSegment(XlibWindow window, int pixel_count);
    SharedSegment(const SharedSegment&) = delete;
    SharedSegment& operator=(const SharedSegment&) = delete;
    ~SharedSegment();

    /// None if the server will not share, as one on another machine cannot.
    [[nodiscard]] std::span<Color> pixels() const { return pixels_; }

    /// Asks for some of them, in reading order, to be copied to a place in the window.
    void put(Color* first, Rect place);

    /// Sends what has been asked. Those pixels must stay as they are until they have been read.
    void flush() const;
    void wait_until_read() const;

private:
    /// Xlib's XShmSegmentInfo.
    struct Info {
        XlibId id_in_server = 0;
        int id = -1;
        void* address = nullptr;
        int read_only = 1;
    };

    bool attach();

    void* x_;  // The connection.
    XlibId window_;
    unsigned depth_ = 0;
    void* graphics_context_ = nullptr;
    Info info_;
    std::span<Color> pixels_;
};

}  // namespace serpiente
