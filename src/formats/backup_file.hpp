#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// A backup is the player's files one after another, each under a line that gives its kind, size and
// name. docs/files.md describes it.

namespace serpiente {

inline constexpr std::string_view backup_extension = ".backup";
inline constexpr int backup_version = 1;
inline constexpr std::size_t max_backup_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t max_backup_entries = 200'000;

/// One file in a backup. It only views its name and its bytes.
struct BackupEntry {
    enum class Kind : std::uint8_t { settings, game, unfinished, ghost, maze, draft, theme };

    Kind kind = Kind::game;
    std::string_view name;  ///< It may be anything at all, and so must not be used as a path.
    std::string_view bytes;

    friend bool operator==(const BackupEntry&, const BackupEntry&) = default;
};

/// The size of the largest such file that the game reads.
std::size_t max_entry_bytes(BackupEntry::Kind kind);

class BackupWriter {
public:
    BackupWriter();

    /// Throws Error if that takes the backup past a limit.
    void add(const BackupEntry& entry);

    [[nodiscard]] std::string finish() &&;

private:
    std::string bytes_;
    std::size_t entries_ = 0;
};

/// Whether a file is meant as a backup, even a damaged or a newer one. Its first line is enough.
bool is_backup(std::string_view bytes);

/// The entries, which view `bytes`. Throws Error, naming `source`, unless the backup is whole.
std::vector<BackupEntry> parse_backup(std::string_view bytes, std::string_view source);

}  // namespace serpiente
