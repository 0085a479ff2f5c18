#include "web/player_files.hpp"

#include <algorithm>

#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "core/error.hpp"
#include "play/new_game.hpp"
#include "store/backup.hpp"
#include "store/drafts.hpp"

namespace serpiente {
namespace {

using nlohmann::json;

/// A maze's file, and whether it can be played.
struct MazeCheck {
    MazeEntry maze;       ///< Its `file.maze` is null if the grid is not a maze.
    std::string problem;  ///< Why it cannot be played now; empty if it can.
};

MazeCheck check_maze(const Context& context, const Path& path) {
    MazeCheck result{.maze = {.id = maze_stem(path.filename().string())}};
    MazeFile& file = result.maze.file;
    try {
        const std::string bytes = read_file(path, max_maze_bytes);
        const std::string name = path.filename().string();
        file = {parse_maze_text(bytes, name), nullptr};  // Keeps its name if the next line throws.
        file = parse_maze(bytes, name);
        plan_with_suitable_twists(context.chosen_game(), result.maze);
    } catch (const Error& error) {
        result.problem = file.maze ? tr("The choices under Custom game do not fit this maze.")
                                   : tr("This maze cannot be played yet.");
        result.problem += '\n' + translate_message(error.message());
    }
    return result;
}

/// Returns whether a screen opened. If none did, the player has been told why.
bool open_own_maze(Context& context, const Path& path) {
    const auto [maze, problem] = check_maze(context, path);
    if (!maze.file.maze) {
        open_editor(context, path.string());
    } else if (problem.empty()) {
        open_file(context, path);
    } else {
        context.notices.show_now(problem);
        return false;
    }
    return true;
}

void import_maze(Context& context, const Path& path) {
    MazeEntry maze = find_maze(path.string(), context.storage.folders);
    maze.file.set("name", maze.name());
    const Path copy = keep_maze(context.storage.folders, maze.file);
    const bool opened = open_own_maze(context, copy);
    const std::string name = printable(copy.filename().string());
    context.platform.confirm_stored(copy, [&context, name, opened](bool stored) {
        if (!stored) {
            context.notices.show_now(tr(
                "{} could not be stored. Download it from Your files before you close this page.",
                name));
        } else if (!opened) {
            context.notices.show_once(tr("{} is kept in Your files.", name));
        }
    });
}

json describe_mazes(const Context& context) {
    json mazes = json::array();
    for (const Path& path : list_folder(context.storage.folders.mazes())) {
        if (!is_maze_file(path.filename().string())) continue;
        const auto [maze, problem] = check_maze(context, path);
        std::string detail = tr("Unfinished");
        if (maze.file.maze) {
            const Point size = maze.file.maze->floor_size();
            detail = tr("{} × {} cells", size.x, size.y);
        }
        mazes.push_back({{"title", maze.name()},
                         {"detail", detail},
                         {"problem", problem},
                         {"path", path.string()}});
    }
    return mazes;
}

json describe_games(const Folders& folders) {
    std::vector<GameSummary> summaries = read_scores(folders).games;
    std::ranges::sort(summaries, std::greater(), &GameSummary::date);
    json games = json::array();
    for (const GameSummary& game : summaries) {
        games.push_back(
            {{"title", game.title.empty() ? game_title(game.rule_set, game.maze_name, game.speed)
                                          : game.title},
             {"detail",
              fmt::format("{} {} · {}", tr("Score"), game.score, clock_text(game.milliseconds))},
             {"date", game.date},
             {"path", (folders.games() / game.file).string()}});
    }
    return games;
}

}  // namespace

void open_from_browser(Context& context, const Path& path) {
    context.notices.attempt(tr("That file cannot be opened."), [&] {
        if (!is_maze_file(path.string()) || is_backup_file(path)) {
            open_file(context, path);
        } else if (path.parent_path() == context.storage.folders.mazes()) {
            open_own_maze(context, path);
        } else {
            import_maze(context, path);
        }
    });
}

/// It says nothing of a maze, since the code that writes one asks Platform::confirm_stored.
void report_not_stored(Context& context, const Path& path, const std::string& cause) {
    const Folders& folders = context.storage.folders;
    const Path folder = path.parent_path();
    if (path == folders.settings()) {
        context.notices.show_once(
            tr("Settings cannot be stored, so they last until you close this page."), cause);
    } else if (folder == folders.drafts()) {
        context.notices.show_once(
            tr("Your drawing cannot be stored. Save it, and download it from Your files."), cause);
    } else if (folder == folders.games() || folder == folders.unfinished()) {
        context.notices.show_once(
            tr("Games cannot be stored. Download any that you want from Your files."), cause);
    }
}

json describe_files(Context& context) {
    return {
        {"title", tr("Your files")},
        {"note", tr("They are kept in this browser. Download one to share it or to keep it safe.")},
        {"open", tr("Open a file")},
        {"download", tr("Download")},
        {"backUp", tr("Back up")},
        {"restore", tr("Restore")},
        {"openLink", tr("Open a link")},
        {"pasteLink", tr("Paste the link here.")},
        {"close", tr("Back")},
        {"unstored", tr("Not stored. Download it before you close this page.")},
        {"groups",
         {{{"heading", tr("Mazes")},
           {"files", describe_mazes(context)},
           {"empty", tr("Draw a maze of your own.")}},
          {{"heading", tr("Games")},
           {"files", describe_games(context.storage.folders)},
           {"empty", tr("Finish a game, and it will be here.")}}}}};
}

}  // namespace serpiente
