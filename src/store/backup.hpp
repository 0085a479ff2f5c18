#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/backup_file.hpp"
#include "formats/settings.hpp"
#include "store/folders.hpp"

// One file that holds all that a player has, to keep safe or to take to another device.

namespace serpiente {

struct BackupCounts {
    int games = 0;  ///< Finished or not.
    int mazes = 0;
    int drafts = 0;
    int themes = 0;

    [[nodiscard]] int total() const { return games + mazes + drafts + themes; }

    friend bool operator==(const BackupCounts&, const BackupCounts&) = default;
};

struct Backup {
    std::string bytes;
    BackupCounts counts;
    std::vector<std::string> problems;  ///< One message for each file that could not be read.
};

/// Throws Error if the backup would pass `max_backup_bytes`.
Backup make_backup(const Folders& folders);

/// Whether a file begins as a backup does. It is false of one that cannot be read.
bool is_backup_file(const Path& path);

/// What restoring a backup has done.
struct Restored {
    BackupCounts added;
    BackupCounts already_here;
    /// The backup's own, if it has any, with its theme and its maze by the names that they have
    /// here.
    std::optional<Settings> settings;
};

/// Adds what a backup has and the player lacks, but leaves the settings to whoever writes their
/// file. Throws Error, naming `source`, before it writes anything if the backup is damaged. If it
/// throws because the disk fails, it can be run again.
Restored restore_backup(const Folders& folders, std::string_view bytes, std::string_view source);

/// Merges a backup's settings into `settings.toml`, and returns whether that changed it. Throws
/// Error if it cannot. A running game has Preferences write the file instead.
bool restore_settings(const Folders& folders, const Settings& from_backup);

/// Whether restoring a backup would bring the player nothing. It is false if that cannot be told.
bool has_all_in_backup(const Folders& folders, std::string_view bytes);

/// The player's settings, with the backup's value for each that is still at its default.
Settings merge_settings(const Settings& mine, const Settings& from_backup);

}  // namespace serpiente
