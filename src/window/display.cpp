#include "window/display.hpp"

#include <fmt/format.h>

#if defined(__linux__)
#include <malloc.h>
#include <sys/mman.h>
#endif

#include <algorithm>
#include <future>
#include <string_view>
#include <utility>

#include "core/error.hpp"
#include "draw/pages/logo.hpp"
#include "formats/text.hpp"
#include "store/folders.hpp"
#include "window/frame_route.hpp"
#include "window/screensaver.hpp"
#include "window/xlib.hpp"

namespace serpiente {
namespace {

/// Xlib spends a quarter of the game's start in parsing its table of accents, unless it is given a
/// folder in which to keep the result.
void let_xlib_cache_accents() {
    const Path runtime = environment("XDG_RUNTIME_DIR");
    if (!runtime.is_absolute()) return;
    std::error_code no_cache;
    std::filesystem::create_directory(runtime / "serpiente", no_cache);
    if (!no_cache) SDL_setenv("XCOMPOSECACHE", (runtime / "serpiente").string().c_str(), 0);
}

/// glibc gives each thread a heap of its own, and what one frees is then of no use to the others.
void share_one_heap() {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
#endif
}

/// Hands what has been freed back to the system, which glibc would otherwise keep.
void trim_heap() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/// Linux finds the memory for a new buffer only as it is painted, which is a quarter of the first
/// picture's time. This has it find all but the top quarter, which the painting thread is on.
void claim_memory([[maybe_unused]] std::span<std::byte> memory) {
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t whole_pages = 65536;
    memory = memory.subspan(memory.size() / 4 / whole_pages * whole_pages);
    // It changes no pixel, and if it declines no harm is done.
    madvise(memory.data(), memory.size(), MADV_POPULATE_WRITE);
#endif
}

/// The languages that the desktop prefers, with colons between them.
std::string desktop_locale() {
    const std::unique_ptr<SDL_Locale, void (*)(void*)> preferred(SDL_GetPreferredLocales(),
                                                                 SDL_free);
    std::string list;
    for (const SDL_Locale* one = preferred.get(); one != nullptr && one->language != nullptr; ++one)
        list += fmt::format("{}{}", list.empty() ? "" : ":", one->language);
    return list;
}

std::string printed_on(Key key) {
    const SDL_Keycode code = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
    if (code <= ' ' || code == SDLK_DELETE || (code & SDLK_SCANCODE_MASK) != 0) return "";
    // Keys are printed in capitals. These are the Latin, Greek and Cyrillic small letters.
    auto c = static_cast<char32_t>(code);
    const bool small = (c >= U'a' && c <= U'z') || (c >= U'à' && c <= U'þ' && c != U'÷') ||
                       (c >= U'α' && c <= U'ω' && c != U'ς') || (c >= U'а' && c <= U'я');
    if (small) c -= U'a' - U'A';
    return to_utf8({&c, 1});
}

}  // namespace

Display::Display() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");  // Until ignore_focusing_clicks.
    // By default SDL has the desktop turn off its shadows and transparency, for every window.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_APP_NAME", "Serpiente");
    let_xlib_cache_accents();
    share_one_heap();
    SDL_SetMainReady();
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;

    // With nothing better, SDL settles for a driver that shows nothing, unless it was asked for.
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool shows_nothing = (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
                               environment("SDL_VIDEODRIVER") != driver;
    if (!started || shows_nothing) {
        SDL_Quit();
        throw Error(
            "there is no display to open a window on (is DISPLAY or WAYLAND_DISPLAY set?).\n"
            "These work without one: sim, arena, solve, verify, scores, maze list|show|check,\n"
            "theme export, replay --json and replay --screenshot. See 'serpiente --help'.");
    }
    SDL_StopTextInput();  // An input method would swallow steering keys.
}

Display::~Display() {
    buffer_.reset();
    // On X11, SDL wakes itself with a message to the window through a second connection. If a busy
    // server destroyed the window first, Xlib would end the program with an error. So there the
    // window is left to go with the process.
    if (window_ && std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
        SDL_HideWindow(window_.release());
        return;
    }
    window_.reset();
    SDL_Quit();
}

void Display::describe_desktop(Platform& platform) {
    if (platform.locale.empty()) platform.locale = desktop_locale();
    platform.key_label = printed_on;
    platform.copy_text = [](const std::string& text, const Platform::Outcome& done) {
        done(SDL_SetClipboardText(text.c_str()) == 0);
    };
    platform.pasted_text = [] {
        const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
        return std::string(text ? text.get() : "");
    };
}

void Display::open(bool fullscreen, const std::optional<FixedWindow>& fixed) {
    const Point desktop = desktop_size(0);
    const Point size = fixed ? fixed_window_size(*fixed, desktop) : usual_window_size(desktop);
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(SDL_CreateWindow("Serpiente", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   size.x, size.y, flags));
    if (!window_) throw Error(fmt::format("cannot open a window: {}", SDL_GetError()));
    choose_frame_route(window_.get());
    fullscreen_ = fullscreen;
}

void Display::show() {
    SDL_ShowWindow(window_.get());
    shown_ = true;
}

/// Showing a window is mostly waiting for the desktop, so another thread paints meanwhile. The
/// buffer keeps its pixels until it is next asked whether it fits, even if the desktop resizes the
/// window.
bool Display::show_while_painting(const std::function<bool()>& paint) {
    std::future<bool> painting = std::async(std::launch::async, paint);
    claim_memory(buffer_->memory());
    show();
    return painting.get();
}

void Display::set_icon() {
    Image icon = make_icon(96);
    SDL_Surface* surface =
        SDL_CreateRGBSurfaceWithFormatFrom(&icon.at(0, 0), icon.width(), icon.height(), 32,
                                           4 * icon.width(), SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window_.get(), surface);
    SDL_FreeSurface(surface);
}

void Display::configure(const Settings& settings, Point cells,
                        const std::optional<FixedWindow>& fixed) {
    if (!window_) open(settings.fullscreen, fixed);
    if (std::exchange(fullscreen_, settings.fullscreen) != settings.fullscreen) {
        SDL_SetWindowFullscreen(window_.get(), fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    // The largest boards need a pixel for each cell, and a quarter more for what is above and
    // below.
    const Point least{std::max(least_window_size.x, cells.x),
                      std::max(least_window_size.y, cells.y * 4 / 3)};
    if (std::exchange(least_size_, least) != least)
        SDL_SetWindowMinimumSize(window_.get(), least.x, least.y);
    // An ordinary window on X11 is shown by `present`, which paints it meanwhile.
    if (!shown_ && (fullscreen_ || fixed || !xlib_window(window_.get()))) show();
    if (!fullscreen_) placement_.update(window_.get(), fixed, !settings.fixed_size);
}

bool Display::present(const FramePainter& painter) {
    const bool resized = !buffer_ || !buffer_->fits_window();
    if (resized) {
        buffer_.reset();  // Both at once would raise the peak of memory.
        buffer_ = open_frame_buffer(window_.get());
    }
    const bool lost = std::exchange(invalid_, false) || resized;
    const auto paint = [&] {
        const Damage damage = painter.update(buffer_->bounds(), lost);
        for (const Rect part : damage.parts()) painter.paint(buffer_->canvas_for(part));
        return !damage.parts().empty();
    };
    if (!(shown_ ? paint() : show_while_painting(paint))) return false;
    buffer_->show();
    if (resized) trim_heap();  // Painting at a new size needs much more memory than other frames.
    return true;
}

void Display::keep_awake(bool awake) {
    if (std::exchange(awake_, awake) == awake) return;
    awake ? SDL_DisableScreenSaver() : enable_screensaver(window_.get());
}

void Display::ignore_focusing_clicks() { SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "0"); }

Point Display::to_pixels(int x, int y) const {
    Point units;
    SDL_GetWindowSize(window_.get(), &units.x, &units.y);
    const Rect pixels = buffer_ ? buffer_->bounds() : Rect{};
    return {x * pixels.w / std::max(units.x, 1), y * pixels.h / std::max(units.y, 1)};
}

Duration Display::frame_period() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(std::max(0, SDL_GetWindowDisplayIndex(window_.get())), &mode);
    return Duration(1s) / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
}

}  // namespace serpiente
