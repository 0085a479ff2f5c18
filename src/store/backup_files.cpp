#include "store/backup_files.hpp"

#include <algorithm>

#include "store/drafts.hpp"
#include "store/recent_files.hpp"
#include "store/saved_games.hpp"

namespace serpiente {
namespace {

constexpr std::size_t longest_file_name = 200;  // In bytes. That leaves room for endings.

/// A folder's files, without any that are hidden or half written.
std::vector<Path> plain_files(const Path& folder) {
    std::vector<Path> paths = list_folder(folder);
    std::erase_if(paths, [](const Path& path) {
        std::error_code unknown;
        return path.filename().string().starts_with('.') || path.extension() == ".tmp" ||
               !std::filesystem::is_regular_file(path, unknown);
    });
    return paths;
}

/// Restoring writes files in the order of the backup, and so keeps the latest the latest.
std::vector<Path> latest_last(const Folders& folders, const Path& folder, const char* extension) {
    std::vector<Path> paths = latest_first(folders, folder, extension);
    std::ranges::reverse(paths);
    return paths;
}

}  // namespace

std::string PlayerFile::name() const {
    if (kind == BackupEntry::Kind::ghost) return path.stem().string() + ".replay";
    if (kind != BackupEntry::Kind::theme) return path.filename().string();
    return path.parent_path().filename().string() + '/' + path.filename().string();
}

std::string PlayerFile::read() const {
    if (kind != BackupEntry::Kind::draft) return read_file(path, max_entry_bytes(kind));
    // The path that a draft is to be saved at means nothing on another device, so it stays behind.
    Draft draft = Draft::read(path);
    if (!draft.target.empty()) draft.maze.set("name", draft_title(draft.maze, draft.target));
    return format_maze(draft.maze);
}

std::vector<PlayerFile> list_player_files(const Folders& folders) {
    using enum BackupEntry::Kind;
    std::vector<PlayerFile> files;
    if (path_exists(folders.settings())) files.push_back({settings, folders.settings()});
    for (const Path& path : latest_last(folders, folders.unfinished(), ".replay")) {
        files.push_back({unfinished, path});
        if (path_exists(ghost_path(path))) files.push_back({ghost, ghost_path(path)});
    }
    for (const Path& path : plain_files(folders.games())) {
        if (path.extension() == ".replay") files.push_back({game, path});
    }
    for (const Path& path : plain_files(folders.mazes())) {
        if (is_maze_file(path.filename().string())) files.push_back({maze, path});
    }
    for (const Path& path : latest_last(folders, folders.drafts(), ".maze"))
        files.push_back({draft, path});
    for (const Path& folder : list_folder(folders.themes())) {
        if (!path_exists(folder / "theme.toml")) continue;
        for (const Path& path : plain_files(folder)) files.push_back({theme, path});
    }
    return files;
}

std::string safe_file_name(std::string_view name) {
    constexpr std::u32string_view forbidden = U"/\\:*?\"<>|";
    std::string safe;
    for (const char32_t c : code_points(name)) {
        if (safe.size() >= longest_file_name) break;
        safe += c < U' ' || forbidden.find(c) != std::u32string_view::npos ? "-" : to_utf8({&c, 1});
    }
    // A dot at the start hides a file, and Windows drops a dot or a blank at the end.
    if (safe.empty() || safe.ends_with('.') || safe.ends_with(' ')) safe += '_';
    const std::string stem = lower_case(trim(safe.substr(0, safe.find('.'))));
    return stem.empty() || is_device_name(stem) ? '_' + safe : safe;
}

}  // namespace serpiente
