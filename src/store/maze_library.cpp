#include "store/maze_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/error.hpp"
#include "core/field.hpp"
#include "store/assets.hpp"

namespace serpiente {
namespace {

MazeEntry load(const Path& path) {
    return {printable(path.stem().string()),
            parse_maze(read_file(path, max_maze_bytes), path.string()), false, path};
}

bool answers_to(const MazeEntry& entry, std::string_view name) {
    const std::string wanted = lower_case(name);
    return lower_case(entry.id) == wanted || lower_case(entry.name()) == wanted;
}

std::vector<MazeEntry> parse_built_in_mazes() {
    MazeFile field;
    field.header = {{"name", "Empty field"}, {"difficulty", "0"}};
    field.source = empty_maze_id;
    field.maze = std::make_shared<Maze>(
        empty_field({classic_rules.field_width, classic_rules.field_height}));
    field.rows = field.maze->rows();

    std::vector<MazeEntry> mazes{{std::string(empty_maze_id), field, true}};
    for (const auto& [name, bytes] : all_assets()) {
        if (!name.starts_with("mazes/")) continue;
        const std::string id = Path(name).stem().string();
        mazes.push_back({id, parse_maze(bytes, id), true});
    }
    return mazes;
}

/// A maze's file, and the id that it goes by.
struct Shelved {
    Path path;
    std::string id;
    std::string game;  ///< The other game that installed it, if any.
};

/// The user's mazes, and then the levels of other games that are installed.
std::vector<Shelved> shelved_mazes(const Folders& folders) {
    std::vector<Shelved> found;
    const auto add = [&](const Path& folder, const std::string& game) {
        const std::string prefix = game.empty() ? "" : lower_case(game) + '-';
        for (const Path& path : list_folder(folder)) {
            // Editors and macOS leave hidden files about, and reading a pipe would never end.
            std::error_code unknown;
            const std::string name = path.filename().string();
            if (is_maze_file(name) && !name.starts_with('.') &&
                !std::filesystem::is_other(path, unknown))
                found.push_back({path, prefix + printable(path.stem().string()), game});
        }
    };
    add(folders.mazes(), "");
    for (const Path& shared : folders.shared) {
        add(shared / "games/nsnake/levels", "nSnake");
        add(shared / "gnome-nibbles/levels", "Nibbles");
    }
    return found;
}

MazeEntry load(const Shelved& maze) {
    MazeEntry entry = load(maze.path);
    if (!maze.game.empty()) {
        // Nibbles' levels have no names, and their files are called level001 and so on.
        const std::string name = entry.name();
        const auto number =
            name.starts_with("level") ? parse_number<int>(name.substr(5)) : std::nullopt;
        entry.file.set("name", number ? fmt::format("{} {}", maze.game, *number)
                                      : fmt::format("{}: {}", maze.game, name));
    }
    entry.id = maze.id;
    return entry;
}

}  // namespace

const std::vector<MazeEntry>& built_in_mazes() {
    static const std::vector<MazeEntry> mazes = parse_built_in_mazes();
    return mazes;
}

std::string MazeEntry::name() const {
    const std::string title = file.value("name");
    return title.empty() ? id : title;
}

MazeLibrary list_mazes(const Folders& folders) {
    MazeLibrary library{built_in_mazes(), {}};
    for (const Shelved& maze : shelved_mazes(folders)) {
        try {
            MazeEntry entry = load(maze);
            // A built-in maze keeps its name; the user's goes by its path.
            const auto has_the_name = [&](const MazeEntry& e) { return answers_to(e, entry.id); };
            if (std::ranges::any_of(library.mazes, has_the_name)) {
                entry.id = printable(maze.path.string());
            }
            library.mazes.push_back(std::move(entry));
        } catch (const Error& error) {
            library.problems.emplace_back(error.what());
        }
    }
    std::ranges::sort(library.mazes, {}, [&](const MazeEntry& entry) {
        const int difficulty = entry.file.difficulty().value_or(std::numeric_limits<int>::max());
        const int level = parse_number<int>(entry.file.value("level")).value_or(0);
        const bool installed = !entry.built_in && entry.path.parent_path() != folders.mazes();
        return std::tuple(difficulty, !entry.built_in, installed, level,
                          std::string_view(entry.id));
    });
    return library;
}

MazeEntry find_maze(const std::string& name_or_path, const Folders& folders) {
    for (const MazeEntry& entry : built_in_mazes()) {
        if (answers_to(entry, name_or_path)) return entry;
    }

    const Path path = name_or_path;
    if (path_exists(path) || path.has_parent_path()) return load(path);
    for (const Shelved& maze : shelved_mazes(folders)) {
        if (lower_case(maze.id) == lower_case(name_or_path)) return load(maze);
    }
    for (const MazeEntry& entry : list_mazes(folders).mazes) {
        if (answers_to(entry, name_or_path)) return entry;
    }
    throw Error(
        fmt::format("'{}' is neither a file nor the name of a maze; 'serpiente maze list' "
                    "gives the names",
                    printable(name_or_path)));
}

}  // namespace serpiente
