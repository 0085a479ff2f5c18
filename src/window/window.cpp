#include "window/window.hpp"

#include <thread>
#include <utility>

#include "app/screens/sharing/sharing.hpp"
#include "formats/link.hpp"
#include "frontend/presenter.hpp"
#include "window/display.hpp"
#include "window/frame_pacer.hpp"
#include "window/gamepads.hpp"
#include "window/own_event.hpp"
#include "window/speaker.hpp"

namespace serpiente {
namespace {

/// Shortcuts go by the letter on the key, as in other programs; by its place if that is not Latin.
char32_t shortcut_of(const SDL_Keysym& key) {
    if ((key.mod & KMOD_CTRL) == 0) return 0;
    int letter = key.sym - SDLK_a;
    if (key.sym > SDLK_DELETE) letter = key.scancode - SDL_SCANCODE_A;
    if (letter < 0 || letter >= 26) return 0;
    return static_cast<char32_t>(((key.mod & KMOD_SHIFT) != 0 ? 'A' : 'a') + letter);
}

/// Joins the app to SDL: events go in, pictures and sounds come out.
class Window {
public:
    Window(Display& display, App& app) : display_(&display), app_(&app), presenter_(app) {}

    /// Does everything that is due, and returns when it is next needed; never, if only input can
    /// change anything.
    std::optional<TimePoint> frame() {
        if (gamepads_ && focused_) gamepads_->poll(clock_now());
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event, clock_now());
        if (app_->context().navigator.quitting()) return std::nullopt;

        const TimePoint now = clock_now();
        presenter_.advance(now);
        draw(now);
        display_->keep_awake(presenter_.playing());

        // These are slow, so they wait for the first picture. Gamepads must come before the
        // first sound, since two threads may not start parts of SDL at once.
        if (!gamepads_) {
            display_->set_icon();
            gamepads_.emplace(*app_);
        }
        speaker_.update(app_->take_sounds(), effects_volume(app_->context().settings()),
                        app_->music(now), presenter_.playing(), now);

        std::optional<TimePoint> next = sooner(presenter_.deadline(), speaker_.deadline());
        next = sooner(next, app_->music_deadline(now));
        if (focused_) next = sooner(next, gamepads_->deadline());
        if (visible_ && (urgent_ || presenter_.animating()))
            next = sooner(next, pacer_.next_picture(urgent_));
        return next;
    }

    /// Returns at the deadline, or sooner if there is an event.
    void sleep_until(std::optional<TimePoint> deadline) const {
        if (!deadline) {
            SDL_WaitEvent(nullptr);
            return;
        }
        // SDL waits in whole milliseconds. The fraction is worth a second wake-up only for a step
        // that is seen as a jump. A gliding picture shows the moment at which it is painted.
        const Duration wait = *deadline - clock_now();
        const auto whole = presenter_.playing() && !presenter_.animating()
                               ? std::chrono::floor<std::chrono::milliseconds>(wait)
                               : std::chrono::ceil<std::chrono::milliseconds>(wait);
        if (whole > 0ms && SDL_WaitEventTimeout(nullptr, static_cast<int>(whole.count())) != 0)
            return;
        std::this_thread::sleep_for(std::min<Duration>(*deadline - clock_now(), 1ms));
    }

private:
    void draw(TimePoint now) {
        const Settings& settings = app_->context().settings();
        display_->configure(settings,
                            app_->page().has_board() ? app_->scene().game->maze().size() : Point{},
                            app_->look().window);
        if (std::exchange(typing_, app_->wants_text()) != app_->wants_text()) {
            (typing_ ? SDL_StartTextInput : SDL_StopTextInput)();
        }
        if (presenter_.playing() && !presenter_.dragging()) show_pointer(false);

        // An animation is drawn once for each frame of the display. With none, anything that wakes
        // the loop may be a change that should be seen at once.
        urgent_ = urgent_ || !presenter_.animating();
        if (!visible_ || now < pacer_.next_picture(urgent_)) return;
        if (std::exchange(urgent_, false)) frame_period_ = display_->frame_period();
        const bool shown = display_->present(
            {.update = [&](Rect picture,
                           bool lost) { return presenter_.update(picture, lost, now); },
             .paint = [&](Canvas part) { presenter_.paint_part(part); }});
        if (shown || presenter_.animating()) pacer_.count_picture(now, frame_period_);
    }

    void handle(const SDL_Event& event, TimePoint now) {
        const auto key = [&] {
            return Press{static_cast<Key>(event.key.keysym.scancode), 0, event.key.repeat != 0,
                         shortcut_of(event.key.keysym)};
        };
        switch (event.type) {
            case SDL_QUIT:
                app_->context().navigator.quit();
                break;
            case SDL_WINDOWEVENT:
                handle_window(event.window.event, now);
                break;
            case SDL_KEYDOWN:
                // With Alt or the logo key held, any other key is for the desktop: Alt+Tab, say.
                if ((event.key.keysym.mod & KMOD_ALT) != 0 &&
                    (key().key == Key::enter || key().key == Key::keypad_enter)) {
                    app_->press({.key = Key::f11, .repeat = key().repeat}, now);
                } else if (key().shortcut == U'v') {
                    if (!key().repeat) receive_text(app_->context().platform.pasted_text(), now);
                } else if ((event.key.keysym.mod & (KMOD_LALT | KMOD_GUI)) == 0 ||
                           event.key.keysym.scancode == SDL_SCANCODE_LALT) {
                    app_->press(key(), now);
                }
                break;
            case SDL_KEYUP:
                app_->release(key(), now);
                return;
            case SDL_TEXTINPUT:
                app_->type(event.text.text, now);
                break;
            case SDL_KEYMAPCHANGED:
                // The keys have new labels.
                app_->refresh(now);
                break;
            case SDL_DROPFILE:
                app_->drop_file(event.drop.file, now);
                SDL_free(event.drop.file);
                break;
            case SDL_DROPTEXT:
                receive_text(event.drop.file, now);
                SDL_free(event.drop.file);
                break;
            default:
                if (!handle_mouse(event, now) && !(gamepads_ && gamepads_->handle(event, now)))
                    return;
        }
        urgent_ = true;
    }

    /// Takes what has been pasted or dropped.
    void receive_text(const std::string& text, TimePoint now) {
        if (app_->wants_text()) return app_->type(text, now);
        if (!is_link(text)) return;
        app_->interrupt(now);
        open_link(app_->context(), text);
        app_->refresh(now);
    }

    void handle_window(int what, TimePoint now) {
        if (what == SDL_WINDOWEVENT_FOCUS_GAINED) {
            focused_ = true;
            if (gamepads_) gamepads_->forget_presses();
        }
        if (what == SDL_WINDOWEVENT_FOCUS_LOST) {
            focused_ = false;
            Display::ignore_focusing_clicks();
        }
        if (what == SDL_WINDOWEVENT_MINIMIZED || what == SDL_WINDOWEVENT_HIDDEN) visible_ = false;
        if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED)
            app_->interrupt(now);
        if (what == SDL_WINDOWEVENT_EXPOSED || what == SDL_WINDOWEVENT_RESTORED ||
            what == SDL_WINDOWEVENT_SHOWN) {
            visible_ = true;
            display_->invalidate();
        }
        if (what == SDL_WINDOWEVENT_SIZE_CHANGED) display_->invalidate();
    }

    /// Returns whether the event may have changed the picture.
    bool handle_mouse(const SDL_Event& event, TimePoint now) {
        const int revision = app_->revision();
        if (event.type == SDL_MOUSEMOTION && (event.motion.xrel != 0 || event.motion.yrel != 0)) {
            show_pointer(true);
            presenter_.move_pointer(display_->to_pixels(event.motion.x, event.motion.y), now);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            const SDL_MouseButtonEvent& button = event.button;
            if (button.button != SDL_BUTTON_LEFT && button.button != SDL_BUTTON_RIGHT) return false;
            presenter_.use_button(display_->to_pixels(button.x, button.y),
                                  button.state == SDL_PRESSED, button.button == SDL_BUTTON_RIGHT,
                                  now);
        } else if (event.type == SDL_MOUSEWHEEL) {
            app_->scroll(-event.wheel.y, now);
        }
        return presenter_.dragging() || app_->revision() != revision;
    }

    void show_pointer(bool shown) {
        if (std::exchange(pointer_shown_, shown) != shown)
            SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
    }

    Display* display_;
    App* app_;
    Presenter presenter_;
    std::optional<Gamepads> gamepads_;
    Speaker speaker_;
    FramePacer pacer_;
    // This is asked for anew after any event, such as a move of the window.
    Duration frame_period_{};
    bool urgent_ = true;  // Whether something has happened that has yet to be shown.
    bool focused_ = false;
    bool visible_ = true;
    bool typing_ = false;
    bool pointer_shown_ = true;
};

}  // namespace

void run_in_window(Platform platform, const ScreenMaker& start) {
    // This comes before any thread is started. From then on the C library takes a lock for each
    // character that Xlib reads of its table of accents, which makes that far slower.
    Display display;
    Display::describe_desktop(platform);
    platform.network.wake = [] { push_event(OwnEvent::network); };
    App app(Folders::of_user(), std::move(platform));
    app.context().now = clock_now();
    app.open(start(app.context()), clock_now());

    Window window(display, app);
    while (true) {
        const auto deadline = window.frame();
        if (app.context().navigator.quitting()) return;
        window.sleep_until(deadline);
    }
}

}  // namespace serpiente
