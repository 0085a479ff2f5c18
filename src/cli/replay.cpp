#include <fmt/format.h>

#include "app/screens/screens.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/show.hpp"
#include "core/error.hpp"
#include "draw/screenshot.hpp"
#include "formats/state_json.hpp"
#include "frontend/presenter.hpp"
#include "play/playback.hpp"
#include "store/campaign.hpp"
#include "store/sprints.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

void print_json(const Recording& recording) {
    Playback playback(recording);
    while (print(state_json(playback.game())) && !playback.at_end()) playback.step();
}

void check_step(const Recording& recording, int step) {
    if (step <= recording.steps) return;
    throw Error(located(
        recording.source, 0,
        fmt::format("there is no step {}; this game has steps 0 to {}", step, recording.steps)));
}

void save_screenshot(const Recording& recording, const Arguments& arguments) {
    const int step = arguments.step.value_or(recording.steps);
    Playback playback(recording);
    while (playback.game().steps() < step) playback.step();
    const std::string name = arguments.theme.value_or(std::string(built_in_themes.front()));
    auto [theme, error] = load_theme_or_default(name, Folders::of_user());
    if (!error.empty()) print_error(error.english() + "; using the default theme");

    const Game& game = playback.game();
    const Direction next_turn = RecordingSeat(recording.turns, step).command({game, first_snake});
    const Scene scene{.game = &game,
                      .xray = arguments.xray,
                      .queued_turns = {next_turn},
                      .landscape = landscape_of(game),
                      .as_published = recording.header.mode == Mode::original,
                      .sprint = sprint_clock(game)};
    set_language(arguments.language.value_or("en"));
    write_file(arguments.screenshot, encode_png(take_screenshot(scene, std::move(theme))));
}

}  // namespace

Exit run_replay(const Arguments& arguments) {
    LoadedRecording replay = load_recording(arguments.names.front());
    check_step(replay.recording, arguments.step.value_or(0));
    if (arguments.json) {
        print_json(replay.recording);
    } else if (!arguments.screenshot.empty()) {
        save_screenshot(replay.recording, arguments);
    } else {
        const auto game = verify(std::move(replay));
        return show(arguments,
                    [&](Context& context) { return replay_screen(context, game, arguments.step); });
    }
    return Exit::success;
}

}  // namespace serpiente
