#include "cli/show.hpp"

#include "cli/console.hpp"

namespace serpiente {

Exit show(const Arguments& arguments,
          const std::function<std::unique_ptr<Screen>(Context&)>& make) {
    Host host{.report = complain};
    host.override_settings = [&](Settings& settings) {
        settings.theme = arguments.theme.value_or(settings.theme);
        settings.language = arguments.language.value_or(settings.language);
        settings.fullscreen |= arguments.fullscreen;
        settings.mute |= arguments.mute;
    };
    run_in_window(host, make);
    return Exit::success;
}

}  // namespace serpiente
