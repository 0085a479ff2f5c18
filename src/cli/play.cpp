#include <fmt/format.h>

#include "app/new_game.hpp"
#include "app/screens/screens.hpp"
#include "cli/commands.hpp"
#include "cli/show.hpp"
#include "core/error.hpp"
#include "formats/recorder.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

Match choose_match(const Arguments& arguments) {
    if (!arguments.ghost.empty()) return race_against(verify(Replay::load(arguments.ghost)));
    if (arguments.daily) return todays_match();

    const GameChoice& choice = arguments.game;
    const MazeEntry maze = find_maze(choice.maze, Folders::of_user());
    Match match{.header = plan_game(choice, maze), .keeps_seed = choice.seed.has_value()};
    make_starts_fair(match.header.setup, maze);
    if (arguments.practice) match.header.mode = "practice";
    return match;
}

/// Throws unless the game can be recorded there. That is better known now than after a good game.
void prepare_record(const Arguments& arguments, const GameHeader& header) {
    const Path path = arguments.record;
    std::error_code absent;
    if (!std::filesystem::is_regular_file(path, absent)) {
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
    Match match = choose_match(arguments);
    match.record = arguments.record;
    return show(arguments, [&](Context& context) {
        if (!match.record.empty()) prepare_record(arguments, match.header);
        return play_screen(context, match);
    });
}

}  // namespace serpiente
