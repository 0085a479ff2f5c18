#include "store/maze_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <limits>
#include <map>
#include <mutex>
#include <tuple>
#include <unordered_set>

#include "core/error.hpp"
#include "core/field.hpp"
#include "store/links.hpp"
#include "store/maze_asset.hpp"

namespace serpiente {
namespace {

using Origin = MazeSummary::Origin;

MazeEntry load(const Path& path) {
    return {maze_stem(path.filename().string()),
            parse_maze(read_file(path, max_maze_bytes), path.string()), false, path};
}

/// The empty field, then the rest.
std::vector<MazeAsset> library_assets() {
    static const std::string empty_text = format_maze(
        {.header = {{"name", "Empty field"}, {"difficulty", "0"}},
         .rows = empty_field({classic_rules.field_width, classic_rules.field_height}).rows()});
    std::vector<MazeAsset> assets = maze_assets("mazes/");
    assets.insert(assets.begin(), {empty_maze_id, empty_text});
    return assets;
}

/// Each maze is parsed the first time that it is asked for, and then kept.
const MazeEntry& parsed(const MazeAsset& asset) {
    static std::mutex mutex;
    static std::map<std::string_view, MazeEntry> kept;
    const std::scoped_lock lock(mutex);
    if (!kept.contains(asset.id)) kept.emplace(asset.id, asset.parse());
    return kept.at(asset.id);
}

std::vector<MazeEntry> parse_built_in_mazes() {
    std::vector<MazeEntry> mazes;
    for (const MazeAsset& asset : library_assets()) mazes.push_back(parsed(asset));
    return mazes;
}

/// A maze's file, and the id that it goes by.
struct MazeLocation {
    Path path;
    std::string id;
    std::string game;  ///< The other game that installed it, if any.
};

/// The user's mazes, and then the levels of other games that are installed.
std::vector<MazeLocation> find_maze_files(const Folders& folders) {
    std::vector<MazeLocation> found;
    const auto add = [&](const Path& folder, const std::string& game) {
        const std::string prefix = game.empty() ? "" : lower_case(game) + '-';
        for (const Path& path : list_folder(folder)) {
            // Editors and macOS leave hidden files about, and reading a pipe would never end.
            std::error_code unknown;
            const std::string name = path.filename().string();
            if (is_maze_file(name) && !name.starts_with('.') &&
                !std::filesystem::is_other(path, unknown))
                found.push_back({path, prefix + maze_stem(name), game});
        }
    };
    add(folders.mazes(), "");
    for (const Path& shared : folders.shared) {
        add(shared / "games/nsnake/levels", "nSnake");
        add(shared / "gnome-nibbles/levels", "Nibbles");
    }
    // nSnake looks here whatever XDG_DATA_HOME says.
    if (!folders.home.empty()) add(folders.home / ".local/share/nsnake/levels", "nSnake");

    // The first to ask for an id gets it, and yard.maze.txt must not take it from yard.nsnake.
    std::ranges::stable_partition(found, [](const MazeLocation& maze) {
        return lower_case(maze.path.extension().string()) != ".txt";
    });
    return found;
}

/// The name to list a maze by, given the one that its file has.
std::string listed_name(const MazeLocation& maze, const std::string& name) {
    if (maze.game.empty()) return name;
    // Nibbles' levels have no names, and their files are called level001 and so on.
    const auto number =
        name.starts_with("level") ? parse_number<int>(name.substr(5)) : std::nullopt;
    return number ? fmt::format("{} {}", maze.game, *number)
                  : fmt::format("{}: {}", maze.game, name);
}

MazeEntry load(const MazeLocation& maze) {
    MazeEntry entry = load(maze.path);
    if (!maze.game.empty()) entry.file.set("name", listed_name(maze, entry.name()));
    entry.id = maze.id;
    return entry;
}

MazeSummary summary_of(const std::string& id, const MazeText& text) {
    return {
        .id = id,
        .name = text.name_or(id),
        .difficulty = text.difficulty(),
        .level = parse_number<int>(text.value("level")).value_or(0),
        .arena = text.value("arena") == "yes",
        .size = {static_cast<int>(text.rows.front().size()), static_cast<int>(text.rows.size())}};
}

/// Reads and checks a file, and notes in `library` what became of it. Throws Error if it is no
/// grid.
void add_file(MazeLibrary& library, const MazeLocation& maze) {
    MazeText text = parse_maze_text(read_file(maze.path, max_maze_bytes), maze.path.string());
    MazeSummary summary = summary_of(maze_stem(maze.path.filename().string()), text);
    summary.id = maze.id;
    summary.name = listed_name(maze, summary.name);
    summary.origin = maze.game.empty() ? Origin::user : Origin::other_game;
    summary.path = maze.path;
    try {
        summary.starts = static_cast<int>(find_starts(TileGrid(std::move(text.rows))).size());
        library.mazes.push_back(std::move(summary));
    } catch (const MazeError& error) {
        library.problems.emplace_back(text.locate(error).what());
        if (maze.game.empty()) library.unplayable.push_back(std::move(summary));
    }
}

/// A maze goes by its path if an earlier one, such as a built-in one, answers to its id.
void make_ids_unique(std::vector<MazeSummary>& mazes) {
    std::unordered_set<std::string> taken;
    for (MazeSummary& maze : mazes) {
        if (maze.origin != Origin::built_in && taken.contains(lower_case(maze.id))) {
            const bool unnamed = maze.name == maze.id;
            maze.id = printable(maze.path.string());
            if (unnamed) maze.name = maze.id;
        }
        taken.insert(lower_case(maze.id));
        taken.insert(lower_case(maze.name));
    }
}

}  // namespace

const std::vector<MazeEntry>& built_in_mazes() {
    static const std::vector<MazeEntry> mazes = parse_built_in_mazes();
    return mazes;
}

const MazeEntry* find_built_in_maze(std::string_view name) {
    const std::string wanted = lower_case(name);
    for (const MazeAsset& asset : library_assets()) {
        if (asset.id == wanted || lower_case(asset.value("name")) == wanted) return &parsed(asset);
    }
    return nullptr;
}

MazeLibrary list_mazes(const Folders& folders) {
    MazeLibrary library;
    for (const MazeEntry& entry : built_in_mazes()) {
        library.mazes.push_back(summary_of(entry.id, entry.file));
        library.mazes.back().starts = static_cast<int>(entry.file.maze->starts().size());
    }
    for (const MazeLocation& maze : find_maze_files(folders)) {
        try {
            add_file(library, maze);
        } catch (const Error& error) {
            library.problems.emplace_back(error.what());
        }
    }
    make_ids_unique(library.mazes);
    std::ranges::sort(library.mazes, {}, [](const MazeSummary& maze) {
        return std::tuple(maze.difficulty.value_or(std::numeric_limits<int>::max()), maze.origin,
                          maze.level, std::string_view(maze.id));
    });
    return library;
}

MazeEntry load_maze(const MazeSummary& summary) {
    assert(summary.path.empty() == (summary.origin == Origin::built_in));
    if (summary.origin == Origin::built_in) return find_maze(summary.id, {});
    MazeEntry entry = load(summary.path);
    entry.id = summary.id;
    if (summary.origin == Origin::other_game) entry.file.set("name", summary.name);
    return entry;
}

MazeEntry find_maze(const std::string& name_or_path, const Folders& folders) {
    if (const MazeEntry* maze = find_built_in_maze(name_or_path)) return *maze;
    if (names_a_link(name_or_path))
        return {std::string(link_source), parse_maze(linked_maze(name_or_path), link_source)};
    const Path path = name_or_path;
    if (path_exists(path) || path.has_parent_path()) return load(path);

    const auto is_wanted = [wanted = lower_case(name_or_path)](std::string_view name) {
        return lower_case(name) == wanted;
    };
    for (const MazeLocation& maze : find_maze_files(folders)) {
        if (is_wanted(maze.id)) return load(maze);
    }
    for (const MazeSummary& maze : list_mazes(folders).mazes) {
        if (is_wanted(maze.id) || is_wanted(maze.name)) return load_maze(maze);
    }
    throw Error(
        translatable("'{}' is neither a file nor the name of a maze; 'serpiente maze list' "
                     "gives the names",
                     printable(name_or_path)));
}

}  // namespace serpiente
