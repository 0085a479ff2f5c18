#include "terminal/terminal.hpp"

#include <unistd.h>

#include "app/catch_up.hpp"
#include "core/error.hpp"
#include "terminal/device.hpp"
#include "terminal/layouts.hpp"

namespace serpiente {
namespace terminal {
namespace {

/// Joins the app to the terminal: keys and signals go in, and pictures come out.
class Loop {
public:
    Loop(Device& device, App& app, TimePoint (*clock)())
        : device_(&device), app_(&app), clock_(clock) {}

    /// Returns the signal that ended the game, if one did.
    std::optional<int> run() {
        while (!app_->context().navigator.quitting()) {
            keyboard_.advance(*app_, clock_());
            catch_up(*app_, clock_(), clock_);
            app_->take_sounds();
            draw();

            const auto deadline = sooner(app_->deadline(), keyboard_.deadline());
            if (!Device::wait(deadline ? std::optional(*deadline - clock_()) : std::nullopt)) {
                return SIGHUP;
            }
            if (const auto signal = heed_signals()) return signal;
            read_input();
        }
        return std::nullopt;
    }

private:
    void draw() {
        const Abilities can = device_->abilities();
        Surface surface(
            Device::size(), can,
            palette_for(app_->theme(), can.colors, app_->scene().landscape, app_->scene().style));
        if (app_->page().is<GameBody>()) surface.card_room = card_room_;
        visible_ = draw_page(surface, app_->page(), app_->scene());
        card_room_ = surface.card_room;
        app_->place_items(surface.item_places);
        if (!visible_) app_->interrupt(clock_());
        device_->show(std::move(surface));
    }

    /// Deals with the signals that have come, and returns any that ends the program.
    std::optional<int> heed_signals() {
        for (bool had_signal = false;; had_signal = true) {
            // In the background the game stops again, unless it was woken in order to be ended.
            const bool behind = had_signal && Device::in_background();
            auto signal = Signals::take(behind ? 100ms : 0ms);
            while (signal == Signals::wake_up) signal = Signals::take(0ms);
            if (signal == SIGTSTP || signal == SIGCONT) {
                app_->interrupt(clock_());
                device_->leave();
                // It may never be continued.
                for (Worker* writer : app_->context().storage.writers()) writer->finish(1s);
                if (signal == SIGTSTP) Signals::raise_default(SIGTSTP);
            } else if (signal) {
                if (signal != SIGWINCH) return signal;
            } else if (behind) {
                Signals::raise_default(SIGTTOU);
            } else {
                if (had_signal) device_->enter();
                return std::nullopt;
            }
        }
    }

    void read_input() {
        while (const auto input = device_->read()) {
            const auto* stroke = std::get_if<Keystroke>(&*input);
            if (stroke == nullptr) {
                app_->interrupt(clock_());
            } else if (visible_) {
                const std::size_t body_type = app_->page().body.index();
                keyboard_.handle(*stroke, *app_, clock_());
                if (app_->page().body.index() != body_type) draw();  // The new page may not fit.
            } else if (stroke->key == Key::escape) {
                // A page that cannot be seen takes no keys, but it can be left.
                if (app_->page().is<TitleBody>()) app_->context().navigator.quit();
                app_->context().navigator.close();
                app_->interrupt(clock_());
                draw();
            }
        }
    }

    Device* device_;
    App* app_;
    TimePoint (*clock_)();
    Keyboard keyboard_;
    Point card_room_;
    bool visible_ = true;
};

/// Holds back reports until it is destroyed. Any sooner, they would be written over the game.
class DeferredReports {
public:
    explicit DeferredReports(Platform& platform) : report_(std::move(platform.report)) {
        platform.report = [this](const std::string& text) { texts_.push_back(text); };
    }
    DeferredReports(const DeferredReports&) = delete;
    DeferredReports& operator=(const DeferredReports&) = delete;
    ~DeferredReports() {
        for (const std::string& text : texts_) report_(text);
    }

private:
    Platform::Report report_;
    std::vector<std::string> texts_;
};

std::optional<int> play(Platform platform, const ScreenMaker& start, TimePoint (*clock)()) {
    const DeferredReports reports(platform);
    Device device;
    platform.plays_sound = platform.animates = platform.shows_editor = false;
    platform.can_fill_screen = platform.owns_window = platform.reads_gamepads = false;
    platform.network.wake = Signals::wake;
    platform.copy_text = [&device, report = platform.report](const std::string& text,
                                                             const Platform::Outcome& done) {
        // A terminal does not say whether it has copied, so the text is also printed on leaving.
        report(text);
        done(device.copy(text));
    };

    App app(Folders::of_user(), std::move(platform));
    app.context().now = clock();
    app.open(start(app.context()), clock());
    return Loop(device, app, clock).run();
}

}  // namespace
}  // namespace terminal

bool has_terminal() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

std::optional<int> run_in_terminal(Platform platform, const ScreenMaker& start,
                                   TimePoint (*clock)()) {
    if (!has_terminal()) throw Error("--terminal needs standard input and output to be a terminal");
    return terminal::play(std::move(platform), start, clock);
}

}  // namespace serpiente
