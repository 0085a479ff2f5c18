#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/screen.hpp"
#include "app/screens/loading.hpp"
#include "play/bot.hpp"
#include "play/verified_game.hpp"
#include "store/maze_library.hpp"
#include "store/record_paths.hpp"
#include "store/saved_games.hpp"

// The functions that make or open each screen, and what they take. The screens' classes are in the
// folders beside this file.

namespace serpiente {

class Document;

/// An unfinished game that this program has taken over.
struct SavedGame {
    GameFile file;
    VerifiedGame game;
};

/// A game to be played, and played again.
struct PlayRequest {
    GameHeader header;
    bool keeps_seed = false;  ///< Whether playing again repeats the seed, whatever the mode.
    std::shared_ptr<VerifiedGame> ghost;
    std::shared_ptr<RecordPaths> record;  ///< Where `--record` wants the games too, if anywhere.
    std::shared_ptr<SavedGame> saved;     ///< The game to go on with, if any.
    bool keeps_theme = false;  ///< Whether an original has the player's theme, and not its own.
    Bots bots;                 ///< Those that the header names.
};

/// The game that races a recording on its own seed. Throws Error unless it is of one snake.
PlayRequest race_against(std::shared_ptr<VerifiedGame> ghost);

/// Tells the player of any twists in their settings that a game planned from those goes without.
void mention_dropped_twists(Context& context, const GameHeader& header);

/// Starts a game, with the choices under Custom game, in the maze that `read` gives in the
/// background.
void play_maze(Context& context, std::function<MazeEntry()> read);

/// Opens a recording in the viewer or a maze for play, or restores a backup. If it cannot, the
/// player is told why.
void open_file(Context& context, const Path& path);

/// Opens the viewer on the recording that `read` gives, which is called in the background.
void open_viewer(Context& context, std::function<LoadedRecording()> read, Look look = {});

std::unique_ptr<Screen> title_screen(Context& context);
std::unique_ptr<Screen> new_game_screen(Context& context, MazeLibrary library);
std::unique_ptr<Screen> new_watch_screen(Context& context, MazeLibrary library);
std::unique_ptr<Screen> choose_original_screen(Context& context);
std::unique_ptr<Screen> lobby_screen(Context& context, MazeLibrary library);
std::unique_ptr<Screen> mazes_screen(Context& context, std::vector<MazeSummary> mazes);
std::unique_ptr<Screen> settings_screen(Context& context);
std::unique_ptr<Screen> keys_screen(Context& context);
std::unique_ptr<Screen> campaign_screen(Context& context);
std::unique_ptr<Screen> calendar_screen(Context& context);
std::unique_ptr<Screen> help_screen(Context& context);
std::unique_ptr<Screen> more_screen(Context& context);
std::unique_ptr<Screen> styles_screen(Context& context);
std::unique_ptr<Screen> records_screen(Context& context);
std::unique_ptr<Screen> unfinished_screen(Context& context);
std::unique_ptr<Screen> play_screen(Context& context, PlayRequest request);

/// The games of one table, the best first; or with no table, every game, the latest first.
std::unique_ptr<Screen> scores_screen(Context& context, std::optional<std::uint64_t> table_id);

/// Lets the player give the empty `field` of `game` any size, starting from `game.size`. `set` is
/// told of each change.
std::unique_ptr<Screen> field_size_screen(Context& context, GameChoice game, MazeSummary field,
                                          std::function<void(Point)> set);

/// The row of a form that names its twists.
MenuItem twists_item(TwistSet twists, Handler<> open_picker);

/// Says why a form's game cannot start. If a twist is the cause, the form's preview says so
/// already, and this selects the row of twists.
OnError explain_failed_start(Context& context, Selection& selected);

/// Lets the player choose among the twists that suit `game` in a maze, starting from its own.
/// `read_maze` is called in the background, and `set` is told of each change.
void open_twist_picker(Context& context, const GameChoice& game,
                       std::function<MazeEntry()> read_maze,
                       const std::function<void(TwistSet)>& set);

/// Plays a recording from its start or, given a step, shows that step paused.
std::unique_ptr<Screen> replay_screen(Context& context, std::shared_ptr<VerifiedGame> game,
                                      std::optional<int> step = {}, Look look = {});

/// Asks something, beside the stored game that it is `about` or the sketch in `body`. It closes,
/// and then does what the chosen answer does. The first answer is selected, and going back chooses
/// none. The asker is not the top screen then, so an answer cannot be a `method` of it.
std::unique_ptr<Screen> question_screen(Context& context, std::string question,
                                        std::vector<MenuItem> answers,
                                        std::optional<GameSummary> about = {}, FormBody body = {});

/// Opens the editor on a file or a maze of the library, or with no name on the latest draft. If the
/// file cannot be used, the player is told why.
void open_editor(Context& context, const std::string& name_or_path);

/// The same for start-up: it reads the disk itself, and throws Error if the file cannot be used.
std::unique_ptr<Screen> editor_screen(Context& context, const std::string& name_or_path);

std::unique_ptr<Screen> editor_menu_screen(Context& context, Document& document);

/// Lets the player choose another maze to take the place of `document`, and then closes the menu.
void open_maze_chooser(Context& context, Document& document);

}  // namespace serpiente
