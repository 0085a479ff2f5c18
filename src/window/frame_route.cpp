#include "window/frame_route.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "store/files.hpp"
#include "store/folders.hpp"
#include "window/xlib.hpp"

namespace serpiente {
namespace {

/// Merely asking a graphics library whether there is a GPU costs 90 MB, so look for its device.
bool has_gpu() {
#if defined(__linux__)
    const auto renders = [](const Path& p) { return p.filename().string().starts_with("renderD"); };
    return std::ranges::any_of(list_folder("/dev/dri"), renders) || path_exists("/dev/nvidia0") ||
           path_exists("/dev/dxg");
#else
    return true;
#endif
}

/// Returns whether there is a compositor. If so, asks it not to step aside for a full screen, as
/// many do, since the picture would then tear. Both names are from the EWMH specification.
bool keep_compositor(XlibWindow window) {
    constexpr const char* xlib = "libX11.so.6";
    const auto screen = xlib_function<int(void*)>(xlib, "XDefaultScreen");
    const auto atom = xlib_function<XlibId(void*, const char*, int)>(xlib, "XInternAtom");
    const auto owner = xlib_function<XlibId(void*, XlibId)>(xlib, "XGetSelectionOwner");
    const auto set_property =
        xlib_function<int(void*, XlibId, XlibId, XlibId, int, int, const void*, int)>(
            xlib, "XChangeProperty");
    if (screen == nullptr || atom == nullptr || owner == nullptr || set_property == nullptr)
        return false;

    void* const x = window.connection;
    const std::string role = fmt::format("_NET_WM_CM_S{}", screen(x));
    if (owner(x, atom(x, role.c_str(), 0)) == 0) return false;

    constexpr XlibId cardinal = 6;
    constexpr int bits = 32;
    constexpr int replace = 0;
    constexpr long never_bypass = 2;
    set_property(x, window.id, atom(x, "_NET_WM_BYPASS_COMPOSITOR", 0), cardinal, bits, replace,
                 &never_bypass, 1);
    return true;
}

}  // namespace

void choose_frame_route(SDL_Window* window) {
    const auto x11 = xlib_window(window);
    const FrameRoute route = lightest_route(
        {.x11 = x11.has_value(), .compositor = x11 && keep_compositor(*x11), .gpu = has_gpu()});
    if (route == FrameRoute::shared_memory) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (route == FrameRoute::vsync) SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
}

std::unique_ptr<FrameBuffer> open_frame_buffer(SDL_Window* window) {
    const bool accelerated =
        SDL_GetHintBoolean(SDL_HINT_FRAMEBUFFER_ACCELERATION, SDL_TRUE) == SDL_TRUE;
    auto shared = accelerated ? nullptr : shared_buffer(window);
    return shared ? std::move(shared) : surface_buffer(window);
}

}  // namespace serpiente
