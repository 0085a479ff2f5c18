#include "cli/chosen_game.hpp"

#include <fmt/format.h>

#include "app/modes/daily.hpp"
#include "core/error.hpp"
#include "formats/text.hpp"
#include "frontend/clock.hpp"
#include "play/new_game.hpp"
#include "store/campaign.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

const Level& find_level(const std::string& name) {
    for (const Level& level : campaign()) {
        for (const std::string& known :
             {level.maze.id, level.maze.name(), std::to_string(level.number)}) {
            if (lower_case(known) == lower_case(name)) return level;
        }
    }
    throw Error(
        fmt::format("there is no level {}; give a number from 1 to {}, or a name such as '{}'",
                    in_quotes(name), campaign().size(), campaign().front().maze.name()));
}

/// The daily challenge or a level, with the player's seat given to whoever was asked for.
GameHeader preset_game(const Arguments& arguments) {
    GameHeader header = arguments.level ? find_level(*arguments.level).header()
                                        : daily_challenge(day_of(utc_now()));
    const GameChoice& choice = arguments.game;
    header.autopilot = choice.autopilot;
    header.bots.resize(static_cast<std::size_t>(choice.bots));
    if (choice.step_limit != 0) header.setup.rules.step_limit = choice.step_limit;
    if (choice.seed) change_seed(header, *choice.seed);
    return header;
}

GameHeader custom_game(const GameChoice& choice, StartPlaces starts) {
    const MazeEntry maze = find_maze(choice.maze, Folders::of_user());
    GameHeader header = plan_game(choice, maze);
    if (starts == StartPlaces::fair) make_starts_fair(header.setup, maze);
    return header;
}

}  // namespace

GameHeader chosen_game(const Arguments& arguments, StartPlaces starts) {
    GameHeader header = arguments.daily || arguments.level ? preset_game(arguments)
                                                           : custom_game(arguments.game, starts);
    header.date = utc_now();
    if (!header.bots.empty()) header.mode = Mode::bots;
    return header;
}

}  // namespace serpiente
