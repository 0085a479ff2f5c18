#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/backup_file.hpp"
#include "store/folders.hpp"

// How the files in the player's folders become a backup's entries, and entries become files.

namespace serpiente {

struct PlayerFile {
    BackupEntry::Kind kind;
    Path path;

    /// Its entry's name. A ghost has its game's, and a theme's file has `THEME/FILE`.
    [[nodiscard]] std::string name() const;

    /// Its entry's bytes. Throws Error if it cannot be read.
    [[nodiscard]] std::string read() const;
};

/// Every file that belongs in a backup.
std::vector<PlayerFile> list_player_files(const Folders& folders);

/// A name from a backup as one that is safe for a file on any system. Most stay as they are.
std::string safe_file_name(std::string_view name);

}  // namespace serpiente
