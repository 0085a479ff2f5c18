#include "window/shared_segment.hpp"

#if defined(__linux__)
#include <sys/shm.h>
#endif

#include <cstdint>
#include <new>

namespace serpiente {
namespace {

using ErrorHandler = int (*)(void*, void*);

/// The functions of Xlib and its extension that a segment needs. Their pointers to Xlib's own types
/// are all `void*` here.
struct Xlib {
    bool is_whole = true;  ///< Whether all of them were found.

    template <typename Function>
    Function* load(const char* library, const char* name) {
        auto* function = xlib_function<Function>(library, name);
        is_whole = is_whole && function != nullptr;
        return function;
    }

    static constexpr const char* x11 = "libX11.so.6";
    static constexpr const char* xext = "libXext.so.6";
    using GetGeometry = int(void*, XlibId, XlibId*, int*, int*, unsigned*, unsigned*, unsigned*,
                            unsigned*);
    using CreateContext = void*(void*, XlibId, unsigned long, void*);
    using SetHandler = ErrorHandler(ErrorHandler);
    using CreateImage = void*(void*, void*, unsigned, int, void*, void*, int, int);
    using PutImage = int(void*, XlibId, void*, void*, int, int, int, int, int, int, int);
    using OnOne = int(void*);
    using OnTwo = int(void*, void*);
    using Sync = int(void*, int);

    GetGeometry* get_geometry = load<GetGeometry>(x11, "XGetGeometry");
    CreateContext* create_context = load<CreateContext>(x11, "XCreateGC");
    OnTwo* free_context = load<OnTwo>(x11, "XFreeGC");
    OnOne* free_memory = load<OnOne>(x11, "XFree");
    OnOne* flush = load<OnOne>(x11, "XFlush");
    Sync* sync = load<Sync>(x11, "XSync");
    SetHandler* set_error_handler = load<SetHandler>(x11, "XSetErrorHandler");
    OnOne* can_share = load<OnOne>(xext, "XShmQueryExtension");
    OnTwo* attach = load<OnTwo>(xext, "XShmAttach");
    OnTwo* detach = load<OnTwo>(xext, "XShmDetach");
    CreateImage* create_image = load<CreateImage>(xext, "XShmCreateImage");
    PutImage* put_image = load<PutImage>(xext, "XShmPutImage");
};

const Xlib& xlib() {
    static const Xlib functions;
    return functions;
}

/// The bits of colour in each of its pixels.
unsigned depth_of(XlibWindow window) {
    XlibId root = 0;
    int place = 0;
    unsigned size = 0;
    unsigned depth = 0;
    xlib().get_geometry(window.connection, window.id, &root, &place, &place, &size, &size, &size,
                        &depth);
    return depth;
}

}  // namespace

SharedSegment::SharedSegment(XlibWindow window, [[maybe_unused]] int pixel_count)
    : x_(window.connection), window_(window.id) {
    if (!xlib().is_whole || xlib().can_share(x_) == 0) return;
    depth_ = depth_of(window);
#if defined(__linux__)
    const auto count = static_cast<std::size_t>(pixel_count);
    info_.id = shmget(IPC_PRIVATE, count * sizeof(Color), IPC_CREAT | 0600);
    if (info_.id == -1) return;
    void* address = shmat(info_.id, nullptr, 0);
    if (reinterpret_cast<std::intptr_t>(address) != -1) info_.address = address;
    if (info_.address != nullptr && attach()) {
        pixels_ = {static_cast<Color*>(address), count};
        graphics_context_ = xlib().create_context(x_, window_, 0, nullptr);
    }
    shmctl(info_.id, IPC_RMID, nullptr);  // It goes once both programs have let go of it.
#endif
}

SharedSegment::~SharedSegment() {
    if (!pixels_.empty()) {
        xlib().free_context(x_, graphics_context_);
        xlib().detach(x_, &info_);
    }
#if defined(__linux__)
    if (info_.address != nullptr) shmdt(info_.address);
#endif
}

void SharedSegment::put(Color* first, Rect place) {
    constexpr int z_pixmap = 2;  // The format in which each pixel's bits are together.
    void* image =
        xlib().create_image(x_, nullptr, depth_, z_pixmap, first, &info_, place.w, place.h);
    if (image == nullptr) throw std::bad_alloc();
    xlib().put_image(x_, window_, graphics_context_, image, 0, 0, place.x, place.y, place.w,
                     place.h, 0);
    xlib().free_memory(image);
}

void SharedSegment::flush() const { xlib().flush(x_); }

void SharedSegment::wait_until_read() const { xlib().sync(x_, 0); }

/// Returns whether the server has agreed. It refuses with an error, at which Xlib would usually end
/// the program.
bool SharedSegment::attach() {
    static bool refused = false;
    refused = false;
    const ErrorHandler usual = xlib().set_error_handler([](void*, void*) {
        refused = true;
        return 0;
    });
    xlib().attach(x_, &info_);
    wait_until_read();
    xlib().set_error_handler(usual);
    return !refused;
}

}  // namespace serpiente
