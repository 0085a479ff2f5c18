#include <fmt/format.h>

#include "app/screens/screens.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/show.hpp"
#include "core/error.hpp"
#include "draw/renderer.hpp"
#include "formats/playback.hpp"
#include "formats/state_json.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

void print_json(const Recording& recording) {
    Playback playback(recording);
    while (print(state_json(playback.game())) && !playback.at_end()) playback.step();
}

Theme theme_or_default(const std::optional<std::string>& name) {
    try {
        if (name) return load_theme(*name, Folders::of_user());
    } catch (const Error& error) {
        complain(fmt::format("{}; using the default theme", error.what()));
    }
    return load_theme(std::string(built_in_themes.front()), {});
}

void save_screenshot(const Recording& recording, const Arguments& arguments) {
    const int step = arguments.step.value_or(recording.steps);
    if (step > recording.steps) {
        throw Error(located(recording.source, 0,
                            fmt::format("there is no step {}; this game has steps 0 to {}", step,
                                        recording.steps)));
    }
    Playback playback(recording);
    while (playback.game().steps() < step) playback.step();
    write_file(arguments.screenshot,
               encode_png(take_screenshot(playback.game(), theme_or_default(arguments.theme))));
}

}  // namespace

Exit run_replay(const Arguments& arguments) {
    Replay replay = Replay::load(arguments.names.front());
    if (arguments.json) {
        print_json(replay.recording);
    } else if (!arguments.screenshot.empty()) {
        save_screenshot(replay.recording, arguments);
    } else {
        const auto game = verify(std::move(replay));
        return show(arguments, [&](Context& context) { return replay_screen(context, game); });
    }
    return Exit::success;
}

}  // namespace serpiente
