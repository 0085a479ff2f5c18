#include "store/backup.hpp"

#include <array>
#include <set>

#include "core/error.hpp"
#include "store/backup_files.hpp"
#include "store/system.hpp"

namespace serpiente {

Backup make_backup(const Folders& folders) {
    using enum BackupEntry::Kind;
    Backup backup;
    BackupWriter writer;
    std::set<Path> themes;
    for (const PlayerFile& file : list_player_files(folders)) {
        std::string bytes;
        try {
            bytes = file.read();
            if (file.kind == settings) parse_settings(bytes, file.path.string());
        } catch (const Error& error) {
            backup.problems.emplace_back(error.what());
            continue;
        }
        writer.add({file.kind, file.name(), bytes});
        if (file.kind == game || file.kind == unfinished) ++backup.counts.games;
        if (file.kind == maze) ++backup.counts.mazes;
        if (file.kind == draft) ++backup.counts.drafts;
        if (file.kind == theme) themes.insert(file.path.parent_path());
    }
    backup.counts.themes = static_cast<int>(themes.size());
    backup.bytes = std::move(writer).finish();
    return backup;
}

bool is_backup_file(const Path& path) {
    // What is read from a pipe cannot be read again.
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(path, unknown)) return false;
    const FileHandle file = os::open(path);
    std::array<char, 64> start{};
    return file && is_backup({start.data(), std::fread(start.data(), 1, start.size(), file.get())});
}

Settings merge_settings(const Settings& mine, const Settings& from_backup) {
    // Some settings belong to the device, and a backup must not choose where the player's links
    // lead.
    const Settings defaults;
    Settings theirs = from_backup;
    theirs.fullscreen = defaults.fullscreen;
    theirs.fixed_size = defaults.fixed_size;
    theirs.site = defaults.site;

    // Their changes to the defaults are made first, so that mine overrule them.
    const std::string text = update_settings(update_settings("", defaults, theirs), defaults, mine);
    Settings merged = parse_settings(text, "").settings;

    // The choices for a game depend on one another, and so are taken whole or not at all.
    if (mine.game != defaults.game) merged.game = mine.game;
    return merged;
}

}  // namespace serpiente
