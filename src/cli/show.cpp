#include "cli/show.hpp"

#include "cli/console.hpp"
#include "cli/hosting.hpp"
#include "cli/interruption.hpp"
#include "core/error.hpp"
#include "frontend/clock.hpp"
#include "frontend/gif_work.hpp"
#include "window/window.hpp"

#ifdef SERPIENTE_TERMINAL
#include "terminal/terminal.hpp"
#endif

namespace serpiente {
namespace {

#ifdef SERPIENTE_TERMINAL

/// SDL is not asked, since over SSH it might take the machine's own screen.
bool may_have_display() {
#ifdef __APPLE__
    return environment("SSH_TTY").empty();
#else
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty() ||
           !environment("SDL_VIDEODRIVER").empty();
#endif
}

void play_in_terminal(const Platform& platform, const ScreenMaker& make) {
    if (const auto signal = run_in_terminal(platform, make, clock_now)) Interruption::note(*signal);
}

bool has_only_terminal() { return has_terminal() && !may_have_display(); }

void run_front_end(bool terminal, const Platform& platform, const ScreenMaker& make) {
    if (terminal || has_only_terminal()) {
        return play_in_terminal(platform, make);
    }
    bool found_display = false;
    try {
        run_in_window(platform, [&](Context& context) {
            found_display = true;
            return make(context);
        });
    } catch (const Error& error) {
        if (found_display) throw;
        if (has_terminal()) return play_in_terminal(platform, make);
        throw Error(error.what() + std::string("\nThe game also plays in a terminal, if its "
                                               "standard input and output are not redirected."));
    }
}

#else

bool has_only_terminal() { return false; }

void run_front_end(bool terminal, const Platform& platform, const ScreenMaker& make) {
    if (terminal) throw Error("this build cannot play in a terminal; leave out --terminal");
    run_in_window(platform, make);
}

#endif

}  // namespace

bool shows_in_terminal(const Arguments& arguments) {
    return arguments.terminal || has_only_terminal();
}

Exit show(const Arguments& arguments, const ScreenMaker& make) {
    Platform platform{.locale = environment_locale(),
                      .login = environment("USER"),
                      .utc_now = utc_now,
                      .report = print_error,
                      .prepare_gif = prepare_gif,
                      .network = socket_network(arguments),
                      .has_menu = !arguments.original,
                      .xray_everywhere = arguments.xray};
    if (platform.login.empty()) platform.login = environment("USERNAME");
    platform.override_settings = [&](Settings& settings) {
        settings.theme = arguments.theme.value_or(settings.theme);
        settings.language = arguments.language.value_or(settings.language);
        settings.fullscreen |= arguments.fullscreen;
        settings.mute |= arguments.mute;
    };
    run_front_end(arguments.terminal, platform, make);
    return Exit::success;
}

}  // namespace serpiente
