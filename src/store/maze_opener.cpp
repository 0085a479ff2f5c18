#include "store/maze_opener.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "store/links.hpp"

namespace serpiente {
namespace {

MazeText blank_maze(const std::string& name) {
    MazeText maze{.rows = built_in_mazes().front().file.rows};
    maze.set("name", name);
    maze.set("difficulty", "1");
    return maze;
}

/// What a file says, or a new maze if it is empty or not there yet.
MazeText read_or_begin(const Path& path) {
    const std::string bytes = path_exists(path) ? read_file(path, max_maze_bytes) : "";
    return trim(decode_text(bytes)).empty() ? blank_maze(maze_stem(path.filename().string()))
                                            : parse_maze_text(bytes, path.string());
}

bool is_users(const MazeSummary& maze) { return maze.origin == MazeSummary::Origin::user; }

}  // namespace

OpenedMaze MazeOpener::blank() const {
    return {Draft::begin(folders, {}), blank_maze(unused_name(folders, new_maze_name))};
}

OpenedMaze MazeOpener::resume(const Path& draft_file) const {
    // Undo leads back from the draft to the saved maze, or to a blank one.
    OpenedMaze opened{Draft::read(draft_file), blank().saved, true};
    opened.saved.comments = opened.draft.maze.comments;
    try {
        if (path_exists(opened.draft.target)) opened.saved = read_or_begin(opened.draft.target);
    } catch (const Error& error) {
        opened.problem = error.message();
    }
    return opened;
}

OpenedMaze MazeOpener::open(const MazeSummary& maze) const {
    return is_users(maze) ? open_file(maze.path) : copy(load_maze(maze));
}

OpenedMaze MazeOpener::open(const std::string& name_or_path) const {
    if (name_or_path.empty()) {
        const std::vector<DraftSummary> drafts = list_drafts(folders);
        return drafts.empty() ? blank() : resume(drafts.front().file);
    }
    if (names_a_link(name_or_path)) {
        const MazeText text = parse_maze_text(linked_maze(name_or_path), link_source);
        return copy({new_maze_name, {text, nullptr}});
    }
    if (path_exists(name_or_path) || is_maze_file(name_or_path)) return open_file(name_or_path);

    const std::string wanted = lower_case(name_or_path);
    for (const MazeSummary& maze : list_mazes(folders).unplayable) {
        if (lower_case(maze.id) == wanted || lower_case(maze.name) == wanted) return open(maze);
    }
    const MazeEntry maze = find_maze(name_or_path, folders);
    return maze.path.parent_path() == folders.mazes() ? open_file(maze.path) : copy(maze);
}

OpenedMaze MazeOpener::open_file(const Path& path) const {
    if (!is_own_format(path.string())) {
        const MazeText text = parse_maze_text(read_file(path, max_maze_bytes), path.string());
        return copy({maze_stem(path.filename().string()), {text, nullptr}});
    }
    const Path target = canonical_path(path);
    for (const DraftSummary& draft : list_drafts(folders)) {
        if (draft.target == target) return resume(draft.file);
    }
    return {Draft::begin(folders, target), read_or_begin(path)};
}

OpenedMaze MazeOpener::copy(const MazeEntry& original) const {
    MazeText maze = original.file;
    // A campaign level's goal and seed mean nothing in a maze of the user's.
    if (original.built_in) maze.header = {{"name", ""}, {"difficulty", maze.value("difficulty")}};
    maze.set("name", unused_name(folders, original.name()));
    return {Draft::begin(folders, {}), maze};
}

std::vector<MazeSummary> editable_mazes(const Folders& folders) {
    MazeLibrary library = list_mazes(folders);
    std::vector<MazeSummary> mazes = std::move(library.mazes);
    std::ranges::move(library.unplayable, std::back_inserter(mazes));
    const auto others = std::ranges::stable_partition(mazes, is_users);
    std::ranges::sort(mazes.begin(), others.begin(), {},
                      [](const MazeSummary& maze) { return lower_case(maze.name); });
    return mazes;
}

MazeText read_editable(const MazeSummary& maze) {
    if (is_users(maze)) return read_or_begin(maze.path);
    return load_maze(maze).file;
}

std::string unused_name(const Folders& folders, const std::string& name) {
    std::unordered_set<std::string> taken;
    for (const MazeSummary& maze : editable_mazes(folders)) taken.insert(maze.name);
    std::string result = name;
    for (int n = 2; taken.contains(result); ++n) result = fmt::format("{} ({})", name, n);
    return result;
}

}  // namespace serpiente
