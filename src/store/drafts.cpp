#include "store/drafts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <random>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "store/free_paths.hpp"
#include "store/recent_files.hpp"

// A draft's file is a maze file whose first line is a comment with the target's hash and path.

namespace serpiente {
namespace {

constexpr std::string_view target_label = "; draft of ";
constexpr std::size_t longest_first_line = 8192;  // Longer than any path that can be opened.

/// 0 if the file is not there or cannot be read.
std::uint64_t hash_of_file(const Path& path) {
    std::string bytes;
    if (!succeeds([&] { bytes = read_file(path, max_maze_bytes); })) return 0;
    return Hash().add(0).add_text(bytes).value();
}

std::vector<DraftSummary> drafts_of(const Folders& folders, const Path& maze) {
    std::vector<DraftSummary> drafts = list_drafts(folders);
    std::erase_if(drafts, [target = canonical_path(maze)](const DraftSummary& draft) {
        return draft.target != target;
    });
    return drafts;
}

}  // namespace

Draft Draft::begin(const Folders& folders, const Path& target) {
    return {folders.drafts() / fmt::format("{:08x}.maze", std::random_device()()), target,
            hash_of_file(target)};
}

Draft Draft::read(const Path& file) {
    const std::string bytes = read_file(file, max_maze_bytes);
    std::string_view rest = bytes;
    const std::string_view first = take_line(rest);
    if (!first.starts_with(target_label) || first.size() > longest_first_line)
        throw Error(
            located(file.string(), 1, Message("this is not a draft").or_summary(damaged_file())));
    const std::string_view target = first.substr(target_label.size());
    const std::string_view hash = target.substr(0, target.find(' '));
    return {file, target.substr(std::min(hash.size() + 1, target.size())),
            parse_number<std::uint64_t>(hash, 16).value_or(0),
            parse_maze_text(rest, file.string())};
}

void Draft::write() const {
    write_file(file, fmt::format("{}{:x} {}\n{}", target_label, target_hash, target.string(),
                                 format_maze(maze)));
}

void Draft::write_or_remove(const Folders& folders) const {
    if (format_maze(maze) == saved_text) {
        std::error_code absent;
        std::filesystem::remove(file, absent);
        return;
    }
    write();
    mark_latest(folders, file);
}

SavedMaze Draft::save(const Folders& folders, bool as_copy, std::uint64_t known_conflict) {
    const bool is_new = as_copy || target.empty();
    const Path path = is_new ? new_maze_path(folders, draft_title(maze, target)) : target;
    const std::uint64_t found = hash_of_file(path);
    if (found != 0 && found != target_hash && found != known_conflict)
        return {path, saved_text, found};

    const std::string text = format_maze(maze);
    write_file(path, text);
    saved_text = text;
    target = canonical_path(path);
    target_hash = hash_of_file(target);
    write_or_remove(folders);
    return {path, saved_text};
}

std::vector<DraftSummary> list_drafts(const Folders& folders) {
    std::vector<DraftSummary> drafts;
    for (const Path& path : latest_first(folders, folders.drafts(), ".maze")) {
        // A damaged draft hides no other.
        succeeds([&] {
            const Draft draft = Draft::read(path);
            drafts.push_back({path, draft.target, draft_title(draft.maze, draft.target)});
        });
    }
    return drafts;
}

void rename_maze(const Folders& folders, const Path& path, std::string_view name) {
    assert(is_own_format(path.string()));
    const std::uint64_t old_hash = hash_of_file(path);
    MazeText maze = parse_maze_text(read_file(path, max_maze_bytes), path.string());
    maze.set("name", name);
    write_file(canonical_path(path), format_maze(maze));
    for (const DraftSummary& listed : drafts_of(folders, path)) {
        Draft draft = Draft::read(listed.file);
        draft.maze.set("name", name);
        if (draft.target_hash == old_hash) draft.target_hash = hash_of_file(path);
        draft.write_or_remove(folders);
    }
}

void delete_maze(const Folders& folders, const Path& path) {
    const std::vector<DraftSummary> drafts = drafts_of(folders, path);
    delete_file(path);
    for (const DraftSummary& draft : drafts) delete_file(draft.file);
}

std::string draft_title(const MazeText& maze, const Path& target) {
    return maze.name_or(maze_stem(target.filename().string()));
}

Path new_maze_path(const Folders& folders, std::string_view name) {
    // Only letters and digits reach the file's name, so a maze's name is never a path.
    std::u32string stem;
    for (const char32_t c : code_points(lower_case(name)).substr(0, 40)) {
        const bool plain = (c >= U'a' && c <= U'z') || (c >= U'0' && c <= U'9') || c >= U'À';
        if (plain || (!stem.empty() && stem.back() != U'-')) stem += plain ? c : U'-';
    }
    if (stem.ends_with(U'-')) stem.pop_back();
    const std::string base = stem.empty() ? "maze" : to_utf8(stem);

    for (FreePaths paths;;) {
        const Path path = paths.next(folders.mazes() / (base + ".maze"));
        const std::string id = path.stem().string();
        const bool built_in = std::ranges::count(built_in_mazes(), id, &MazeEntry::id) != 0;
        if (!built_in && !is_device_name(id)) return path;
    }
}

Path keep_maze(const Folders& folders, const MazeText& maze) {
    const std::string text = format_maze(maze);
    for (const Path& kept : list_folder(folders.mazes())) {
        std::error_code no_size;
        const bool may_match = std::filesystem::file_size(kept, no_size) == text.size();
        if (may_match && read_file(kept, max_maze_bytes) == text) return kept;
    }
    Path copy = new_maze_path(folders, maze.value("name"));
    write_file(copy, text);
    return copy;
}

}  // namespace serpiente
