#include "app/new_game.hpp"
#include "app/screens/screens.hpp"
#include "cli/commands.hpp"
#include "cli/show.hpp"
#include "formats/recorder.hpp"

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

}  // namespace

Exit run_menu(const Arguments& arguments) { return show(arguments, title_screen); }

Exit run_play(const Arguments& arguments) {
    Match match = choose_match(arguments);
    match.record = arguments.record;
    return show(arguments, [&](Context& context) {
        // A file that cannot be written is an error now, and not a surprise after a good game.
        if (!match.record.empty()) {
            OutputFile(match.record, OutputFile::Mode::replace)
                .write(format_header(match.header) + Recorder(Game(match.header.setup)).take());
        }
        return play_screen(context, match);
    });
}

}  // namespace serpiente
