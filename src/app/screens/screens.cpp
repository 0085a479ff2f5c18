#include "app/screens/screens.hpp"

#include "app/daily.hpp"
#include "app/messages.hpp"
#include "app/new_game.hpp"
#include "core/error.hpp"

namespace serpiente {

Match race_against(std::shared_ptr<VerifiedGame> ghost) {
    const Recording& recording = ghost->replay.recording;
    if (recording.header.setup.snakes != 1) {
        throw Error(located(recording.source, 0, "only a game of one snake can be raced"));
    }

    Match match{.header = recording.header, .keeps_seed = true};
    match.header.mode = "ghost";
    match.header.level.clear();
    match.header.rivals.clear();
    match.header.wins.clear();
    match.header.autopilot = false;
    match.ghost = std::move(ghost);
    return match;
}

Match todays_match() {
    return {.header = daily_challenge(utc_now().substr(0, 10)), .keeps_seed = true};
}

Match usual_match(Context& context) {
    GameChoice choice = context.settings().game;
    try {
        return {plan_game(choice, find_maze(choice.maze, context.folders()))};
    } catch (const Error& error) {
        context.notify(tr("Your last maze cannot be played, so this is the empty field."),
                       error.what());
        choice.maze = empty_maze_id;
        return {plan_game(choice, find_maze(choice.maze, context.folders()))};
    }
}

void open_viewer(Context& context, std::function<Replay()> read) {
    const auto show = [&context](std::shared_ptr<VerifiedGame> game) {
        context.open(replay_screen(context, std::move(game)));
    };
    context.open(loading_screen(context, {std::move(read), show}));
}

void open_file(Context& context, const Path& path) {
    if (!is_maze_file(path.string())) {
        return open_viewer(context, [path] { return Replay::load(path); });
    }
    const MazeEntry maze = find_maze(path.string(), context.folders());
    context.open(play_screen(context, {plan_game(context.settings().game, maze)}));
}

}  // namespace serpiente
