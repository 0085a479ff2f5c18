#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/screen.hpp"
#include "store/maze_library.hpp"
#include "store/saved_games.hpp"

// Every screen, by the function that makes it. Each is defined in a file of its own.

namespace serpiente {

class Document;

/// A game to be played, and played again.
struct Match {
    GameHeader header;
    bool keeps_seed = false;  ///< Whether playing again repeats the seed.
    std::optional<Replay> ghost;
    Path record;  ///< Where to record the first game too; later ones get numbered names.
    std::shared_ptr<std::pair<GameFile, Replay>> saved;  ///< The game to go on with, if any.
};

/// The match that races a recording on its own seed. Throws Error unless it verifies and is of
/// one snake.
Match race_against(Replay ghost);

/// The daily challenge of the present UTC date.
Match todays_match();

/// The match that the player last chose in the menu, or the default one if that is gone.
Match usual_match(Context& context);

/// Opens a recording in the viewer, or a maze for play. Throws Error if it is neither.
void open_file(Context& context, const Path& path);

std::unique_ptr<Screen> title_screen(Context& context);
std::unique_ptr<Screen> new_game_screen(Context& context);
std::unique_ptr<Screen> new_watch_screen(Context& context);
std::unique_ptr<Screen> lobby_screen(Context& context);
std::unique_ptr<Screen> mazes_screen(Context& context, std::vector<MazeEntry> mazes);
std::unique_ptr<Screen> settings_screen(Context& context);
std::unique_ptr<Screen> keys_screen(Context& context);
std::unique_ptr<Screen> campaign_screen(Context& context);
std::unique_ptr<Screen> help_screen(Context& context);
std::unique_ptr<Screen> scores_screen(Context& context);
std::unique_ptr<Screen> statistics_screen(Context& context);
std::unique_ptr<Screen> play_screen(Context& context, Match match);

std::unique_ptr<Screen> editor_menu_screen(Context& context, Document& document);

/// These throw Error if the file cannot be used. With no name, the editor opens the latest draft.
std::unique_ptr<Screen> editor_screen(Context& context, const std::string& name_or_path);
std::unique_ptr<Screen> continue_screen(Context& context, const Path& path);
std::unique_ptr<Screen> replay_screen(Context& context, Replay replay);

}  // namespace serpiente
