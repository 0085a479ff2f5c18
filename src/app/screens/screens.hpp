#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/screen.hpp"
#include "app/verified_game.hpp"
#include "store/maze_library.hpp"
#include "store/saved_games.hpp"

// Every screen, by the function that makes it. Each is defined in a file of its own.

namespace serpiente {

class Document;

/// An unfinished game that this program has taken over.
struct SavedGame {
    GameFile file;
    VerifiedGame game;
};

/// A game to be played, and played again.
struct Match {
    GameHeader header;
    bool keeps_seed = false;  ///< Whether playing again repeats the seed.
    std::shared_ptr<VerifiedGame> ghost;
    Path record;  ///< Where to record the first game too; later ones get numbered names.
    std::shared_ptr<SavedGame> saved;  ///< The game to go on with, if any.
};

/// The match that races a recording on its own seed. Throws Error unless it is of one snake.
Match race_against(std::shared_ptr<VerifiedGame> ghost);

/// The daily challenge of the present UTC date.
Match todays_match();

/// The match that the player last chose in the menu, or the default one if that is gone.
Match usual_match(Context& context);

/// Opens a recording in the viewer, or a maze for play. Throws Error if the maze is no use.
void open_file(Context& context, const Path& path);

/// Opens the viewer on the recording that `read` gives, which is called in the background.
void open_viewer(Context& context, std::function<Replay()> read);

std::unique_ptr<Screen> title_screen(Context& context);
std::unique_ptr<Screen> new_game_screen(Context& context);
std::unique_ptr<Screen> new_watch_screen(Context& context);
std::unique_ptr<Screen> lobby_screen(Context& context);
std::unique_ptr<Screen> mazes_screen(Context& context, std::vector<MazeSummary> mazes);
std::unique_ptr<Screen> settings_screen(Context& context);
std::unique_ptr<Screen> keys_screen(Context& context);
std::unique_ptr<Screen> campaign_screen(Context& context);
std::unique_ptr<Screen> help_screen(Context& context);
std::unique_ptr<Screen> scores_screen(Context& context);
std::unique_ptr<Screen> statistics_screen(Context& context);
std::unique_ptr<Screen> unfinished_screen(Context& context);
std::unique_ptr<Screen> play_screen(Context& context, Match match);
std::unique_ptr<Screen> replay_screen(Context& context, std::shared_ptr<VerifiedGame> game);

/// A recording to be read and verified in the background.
struct Loading {
    std::function<Replay()> read;
    /// Called once the screen that waits has closed. It may throw Error too.
    std::function<void(std::shared_ptr<VerifiedGame>)> then;
    /// Called if either throws. Without it, the player is told that the file cannot be opened.
    std::function<void(const std::string& cause)> otherwise;
};

/// Waits for a recording. It is seen only if that is slow, and can then be left.
std::unique_ptr<Screen> loading_screen(Context& context, Loading loading);

/// Asks something, beside the stored game that it is `about`, if any. It closes, and then does what
/// the chosen answer does. The first answer is selected, and going back chooses none.
std::unique_ptr<Screen> question_screen(Context& context, std::string question,
                                        std::vector<Item> answers,
                                        std::optional<Summary> about = {});

std::unique_ptr<Screen> editor_menu_screen(Context& context, Document& document);

/// Throws Error if the file cannot be used. With no name, the editor opens the latest draft.
std::unique_ptr<Screen> editor_screen(Context& context, const std::string& name_or_path);

}  // namespace serpiente
