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
    Loop(Device& device, App& app, Time (*clock)()) : device_(&device), app_(&app), clock_(clock) {}

    /// Returns the signal that ended the game, if one did.
    std::optional<int> run() {
        while (!app_->context().quitting) {
            keyboard_.advance(*app_, clock_());
            catch_up(*app_, clock_(), clock_);
            app_->take_cues();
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
        Surface surface(Device::size(), can,
                        palette_for(app_->context().settings().theme, can.colors));
        visible_ = draw_page(surface, app_->page(), app_->scene());
        if (!visible_) app_->interrupt(clock_());
        device_->show(std::move(surface));
    }

    /// Deals with the signals that have come, and returns any that ends the program.
    std::optional<int> heed_signals() {
        for (bool stirred = false;; stirred = true) {
            // In the background the game stops again, unless it was woken in order to be ended.
            const bool behind = stirred && Device::in_background();
            const auto signal = Signals::take(behind ? 100ms : 0ms);
            if (signal == SIGTSTP || signal == SIGCONT) {
                app_->interrupt(clock_());
                device_->leave();
                // It may never be continued.
                for (Worker* writer : app_->context().writers()) writer->finish(1s);
                if (signal == SIGTSTP) Signals::obey(SIGTSTP);
            } else if (signal) {
                if (signal != SIGWINCH) return signal;
            } else if (behind) {
                Signals::obey(SIGTTOU);
            } else {
                if (stirred) device_->enter();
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
                const Page::Layout layout = app_->page().layout;
                keyboard_.strike(*stroke, *app_, clock_());
                if (app_->page().layout != layout) draw();  // The new page may not fit.
            } else if (stroke->key == Key::escape) {
                // A page that cannot be seen takes no keys, but it can be left.
                app_->context().quitting |= app_->page().layout == Page::Layout::title;
                app_->context().close();
                app_->interrupt(clock_());
                draw();
            }
        }
    }

    Device* device_;
    App* app_;
    Time (*clock_)();
    Keyboard keyboard_;
    bool visible_ = true;
};

/// Keeps reports until it is destroyed, since they would be written over the game and then lost.
class Reports {
public:
    explicit Reports(Host& host) : report_(std::move(host.report)) {
        host.report = [this](const std::string& text) { texts_.push_back(text); };
    }
    Reports(const Reports&) = delete;
    Reports& operator=(const Reports&) = delete;
    ~Reports() {
        for (const std::string& text : texts_) report_(text);
    }

private:
    std::function<void(const std::string&)> report_;
    std::vector<std::string> texts_;
};

std::optional<int> play(Host host, const std::function<std::unique_ptr<Screen>(Context&)>& start,
                        Time (*clock)()) {
    const Reports reports(host);
    Device device;
    host.locale = environment_locale();
    host.text_only = true;
    host.login = environment("USER");
    host.copy_text = [&device](const std::string& text, const Host::Outcome& done) {
        device.copy(text);
        done(true);  // A terminal does not answer.
    };

    App app(Folders::of_user(), std::move(host));
    app.context().now = clock();
    app.open(start(app.context()), clock());
    return Loop(device, app, clock).run();
}

}  // namespace
}  // namespace terminal

bool has_terminal() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

void run_in_terminal(Host host, const std::function<std::unique_ptr<Screen>(Context&)>& start,
                     Time (*clock)()) {
    if (!has_terminal()) throw Error("--terminal needs standard input and output to be a terminal");
    // By now the game is saved and the terminal is as it was, so the signal can have its way.
    if (const auto signal = terminal::play(std::move(host), start, clock)) {
        terminal::Signals::obey(*signal);
    }
}

}  // namespace serpiente
