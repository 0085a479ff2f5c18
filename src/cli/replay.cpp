#include <fmt/format.h>

#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/ui/notes.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/show.hpp"
#include "core/error.hpp"
#include "draw/gif.hpp"
#include "draw/screenshot.hpp"
#include "formats/link.hpp"
#include "formats/state_json.hpp"
#include "frontend/presenter.hpp"
#include "play/playback.hpp"
#include "store/campaign.hpp"
#include "store/sprints.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

void print_json(const Recording& recording, const Arguments& arguments) {
    Playback playback(recording);
    while (playback.game().steps() < arguments.step) playback.step();
    const StateForm form{.compact = arguments.compact};
    while (print(state_json(playback.game(), form)) && !playback.at_end() && !arguments.step)
        playback.step();
}

void print_link(const Recording& recording, std::string_view base) {
    play_through(recording);  // Nobody could watch a game that does not verify.
    print(game_link(recording, base) + '\n');
}

void check_step(const Recording& recording, int step) {
    if (step <= recording.steps) return;
    throw Error(located(
        recording.source, 0,
        fmt::format("there is no step {}; this game has steps 0 to {}", step, recording.steps)));
}

/// A picture follows the command line alone, and not the player's settings.
Theme picture_theme(const Arguments& arguments) {
    const std::string name = arguments.theme.value_or(std::string(built_in_themes.front()));
    auto [theme, error] = load_theme_or_default(name, Folders::of_user());
    if (!error.empty()) print_error(error.english() + "; using the default theme");
    return std::move(theme);
}

void save_screenshot(const Recording& recording, const Arguments& arguments) {
    const int step = arguments.step.value_or(recording.steps);
    Playback playback(recording);
    while (playback.game().steps() < step) playback.step();

    const Game& game = playback.game();
    const Direction next_turn = RecordingSeat(recording.turns, step).command({game, first_snake});
    set_language(arguments.language.value_or("en"));
    // A picture of people's snakes leaves out their names.
    const auto names =
        recording.header.bots.empty() ? std::vector<std::string>() : snake_names(recording.header);
    const Scene scene{.game = &game,
                      .names = names,
                      .bots = bot_snakes(recording.header),
                      .notes = RecordedNotes(recording).at(game),
                      .xray = arguments.xray,
                      .queued_turns = {next_turn},
                      .landscape = landscape_of(game),
                      .as_published = recording.header.mode == Mode::original,
                      .sprint = sprint_clock(game)};
    write_file(arguments.screenshot, encode_png(take_screenshot(scene, picture_theme(arguments))));
}

/// The steps that were asked for, with as many as a GIF holds in place of an end that was not.
StepRange steps_for_gif(VerifiedGame& game, const Arguments& arguments) {
    const StepRange asked{arguments.from.value_or(0), arguments.to.value_or(game.last.steps())};
    const StepRange longest = arguments.from ? choose_steps(game, asked.from, std::nullopt)
                                             : choose_steps(game, std::nullopt, asked.to);
    if (longest.from <= asked.from && asked.to <= longest.to) return asked;

    const std::string limit = fmt::format("a GIF shows at most {} seconds", longest_gif.count());
    if (arguments.from && arguments.to)
        throw Error(fmt::format("{}; from step {}, that is up to step {}", limit, longest.from,
                                longest.to));
    print_error(fmt::format("{}, so this one has steps {} to {}", limit, longest.from, longest.to));
    return longest;
}

void save_gif(const std::shared_ptr<VerifiedGame>& game, const Arguments& arguments) {
    if (canonical_path(arguments.gif) == canonical_path(arguments.names.front()))
        throw Error(located(arguments.gif, 0, "this is the recording; give the GIF another name"));
    set_language(arguments.language.value_or("en"));
    GifMaker maker(game, steps_for_gif(*game, arguments), picture_theme(arguments));
    while (!maker.advance()) {
    }
    write_file(arguments.gif, maker.take());
}

}  // namespace

Exit run_replay(const Arguments& arguments) {
    LoadedRecording replay = load_recording(arguments.names.front());
    for (const auto step : {arguments.step, arguments.from, arguments.to})
        check_step(replay.recording, step.value_or(0));
    if (arguments.json) {
        print_json(replay.recording, arguments);
    } else if (arguments.link) {
        print_link(replay.recording, *arguments.link);
    } else if (!arguments.screenshot.empty()) {
        save_screenshot(replay.recording, arguments);
    } else if (!arguments.gif.empty()) {
        save_gif(verify(std::move(replay)), arguments);
    } else {
        const auto game = verify(std::move(replay));
        return show(arguments,
                    [&](Context& context) { return replay_screen(context, game, arguments.step); });
    }
    return Exit::success;
}

}  // namespace serpiente
