#include <fmt/format.h>

#include "app/screens/screens.hpp"
#include "cli/commands.hpp"
#include "cli/show.hpp"
#include "core/error.hpp"
#include "formats/recorder.hpp"
#include "formats/text.hpp"
#include "frontend/clock.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

PlayRequest choose_game(const Arguments& arguments) {
    if (!arguments.ghost.empty()) return race_against(verify(load_recording(arguments.ghost)));
    if (arguments.daily) return daily_game(utc_now());

    const GameChoice& choice = arguments.game;
    const MazeEntry maze = find_maze(choice.maze, Folders::of_user());
    PlayRequest request{.header = plan_game(choice, maze), .keeps_seed = choice.seed.has_value()};
    make_starts_fair(request.header.setup, maze);
    if (arguments.practice) request.header.mode = Mode::practice;
    if (arguments.original) request.header.mode = Mode::original;
    request.keeps_theme = arguments.theme.has_value();
    return request;
}

/// Throws unless the game can be recorded there. That is better known now than after a good game.
void prepare_record(const Path& path, GameHeader header) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(path, absent)) {
        header.date = utc_now();
        return OutputFile(path, OutputFile::Mode::replace)
            .write(format_header(header) + Recorder(Game(header.setup)).take());
    }
    // What is there now is not replaced until the first step.
    const OutputFile writable(path, OutputFile::Mode::append);
}

void refuse_to_record_over(const Path& file, std::string_view use, const Arguments& arguments) {
    std::error_code absent;
    if (!std::filesystem::equivalent(file, arguments.record, absent)) return;
    throw Error(located(
        arguments.record, 0,
        fmt::format("this is the {}, and --record would replace it; record in another file", use)));
}

}  // namespace

Exit run_menu(const Arguments& arguments) { return show(arguments, title_screen); }

Exit run_play(const Arguments& arguments) {
    refuse_to_record_over(arguments.ghost, "ghost", arguments);
    refuse_to_record_over(arguments.game.maze, "maze", arguments);
    PlayRequest request = choose_game(arguments);
    if (!arguments.record.empty()) request.record = std::make_shared<RecordPaths>(arguments.record);
    return show(arguments, [&](Context& context) {
        if (request.record) prepare_record(arguments.record, request.header);
        return play_screen(context, request);
    });
}

}  // namespace serpiente
