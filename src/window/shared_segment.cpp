#include "window/shared_segment.hpp"

#if defined(__linux__)
#include <sys/shm.h>
#endif

#include <cstdint>

namespace serpiente {
namespace {

template <typename Function>
Function* from_x11(const char* name) {
    return xlib_function<Function>("libX11.so.6", name);
}

template <typename Function>
Function* from_xext(const char* name) {
    return xlib_function<Function>("libXext.so.6", name);
}

/// The bits of colour in each of its pixels.
unsigned depth_of(XlibWindow window) {
    using GetGeometry =
        int(void*, XlibId, XlibId*, int*, int*, unsigned*, unsigned*, unsigned*, unsigned*);
    XlibId root = 0;
    int place = 0;
    unsigned size = 0;
    unsigned depth = 0;
    from_x11<GetGeometry>("XGetGeometry")(window.connection, window.id, &root, &place, &place,
                                          &size, &size, &size, &depth);
    return depth;
}

void* create_graphics_context(XlibWindow window) {
    using Create = void*(void*, XlibId, unsigned long, void*);
    return from_x11<Create>("XCreateGC")(window.connection, window.id, 0, nullptr);
}

}  // namespace

SharedSegment::SharedSegment(XlibWindow window, [[maybe_unused]] int pixel_count)
    : x_(window.connection),
      window_(window.id),
      depth_(depth_of(window)),
      graphics_context_(create_graphics_context(window)) {
#if defined(__linux__)
    const auto count = static_cast<std::size_t>(pixel_count);
    info_.id = shmget(IPC_PRIVATE, count * sizeof(Color), IPC_CREAT | 0600);
    info_.address = shmat(info_.id, nullptr, 0);
    const bool mapped = reinterpret_cast<std::intptr_t>(info_.address) != -1;
    if (mapped && attach()) pixels_ = {static_cast<Color*>(info_.address), count};
    shmctl(info_.id, IPC_RMID, nullptr);  // It goes once both programs have let go of it.
#endif
}

SharedSegment::~SharedSegment() {
    from_x11<int(void*, void*)>("XFreeGC")(x_, graphics_context_);
    if (!pixels_.empty()) from_xext<int(void*, Info*)>("XShmDetach")(x_, &info_);
#if defined(__linux__)
    shmdt(info_.address);
#endif
}

void SharedSegment::put(Color* first, Rect place) {
    using CreateImage = void*(void*, void*, unsigned, int, void*, Info*, int, int);
    using PutImage = int(void*, XlibId, void*, void*, int, int, int, int, int, int, int);
    static const auto create_image = from_xext<CreateImage>("XShmCreateImage");
    static const auto put_image = from_xext<PutImage>("XShmPutImage");
    static const auto free_image = from_x11<int(void*)>("XFree");

    constexpr int z_pixmap = 2;  // The format in which each pixel's bits are together.
    void* image = create_image(x_, nullptr, depth_, z_pixmap, first, &info_, place.w, place.h);
    put_image(x_, window_, graphics_context_, image, 0, 0, place.x, place.y, place.w, place.h, 0);
    free_image(image);
}

void SharedSegment::flush() const {
    static const auto send = from_x11<int(void*)>("XFlush");
    send(x_);
}

void SharedSegment::wait_until_read() const {
    static const auto sync = from_x11<int(void*, int)>("XSync");
    sync(x_, 0);
}

/// Returns whether the server has agreed. It refuses with an error, at which Xlib would usually end
/// the program.
bool SharedSegment::attach() {
    const auto has_extension = from_xext<int(void*)>("XShmQueryExtension");
    if (has_extension == nullptr || has_extension(x_) == 0) return false;

    using Handler = int (*)(void*, void*);
    const auto set_handler = from_x11<Handler(Handler)>("XSetErrorHandler");
    static bool refused = false;
    refused = false;
    const Handler usual = set_handler([](void*, void*) {
        refused = true;
        return 0;
    });
    from_xext<int(void*, Info*)>("XShmAttach")(x_, &info_);
    wait_until_read();
    set_handler(usual);
    return !refused;
}

}  // namespace serpiente
