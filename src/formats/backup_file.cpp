#include "formats/backup_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "formats/maze_file.hpp"
#include "formats/recording.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"

namespace serpiente {
namespace {

constexpr std::string_view backup_magic = "serpiente backup ";
constexpr std::size_t longest_backup_line = 1024;

struct EntryKind {
    std::string_view word;
    std::size_t max_bytes;
};

/// In the order of BackupEntry::Kind.
constexpr std::array<EntryKind, 7> entry_kinds{{{"settings", max_toml_bytes},
                                                {"game", max_recording_bytes},
                                                {"unfinished", max_recording_bytes},
                                                {"ghost", max_recording_bytes},
                                                {"maze", max_maze_bytes},
                                                {"draft", max_maze_bytes},
                                                {"theme", std::size_t{16} << 20U}}};

/// The last line of a backup, which has a checksum of all before it.
std::string backup_end(std::string_view before) {
    return fmt::format("end {:016x}\n", Hash().add_text(before).value());
}

Message backup_too_large() {
    return translatable("the file is too large; the limit is {} MiB", max_backup_bytes >> 20U);
}

Message too_many_entries() {
    return Message("a backup holds at most 200,000 files").or_summary(backup_too_large());
}

class BackupReader {
public:
    BackupReader(std::string_view bytes, std::string_view source)
        : bytes_(bytes), rest_(bytes), source_(source) {}

    std::vector<BackupEntry> read() && {
        if (!is_backup(bytes_)) fail(translatable("this is not a backup"));
        if (bytes_.size() > max_backup_bytes) fail(backup_too_large());
        read_version();

        std::vector<BackupEntry> entries;
        while (!rest_.starts_with("end ")) {
            if (entries.size() == max_backup_entries) fail(too_many_entries());
            entries.push_back(read_entry());
        }
        const std::string end = backup_end(bytes_.substr(0, bytes_.size() - rest_.size()));
        if (take(end.size()) != end || !rest_.empty()) fail_damaged();

        std::set<std::pair<BackupEntry::Kind, std::string_view>> seen;
        for (const BackupEntry& entry : entries) {
            if (!seen.emplace(entry.kind, entry.name).second) fail_damaged();
        }
        return entries;
    }

private:
    void read_version() {
        const auto version = parse_number<unsigned>(take_to('\n').substr(backup_magic.size()));
        if (!version || *version == 0) fail_damaged();
        if (*version <= backup_version) return;
        fail(Message(fmt::format("this backup has format version {}, from a newer Serpiente; this "
                                 "one reads version {}, so update it to open the file",
                                 *version, backup_version))
                 .or_summary(newer_file()));
    }

    BackupEntry read_entry() {
        const auto kind = std::ranges::find(entry_kinds, take_to(' '), &EntryKind::word);
        const auto size = parse_number<std::size_t>(take_to(' '));
        if (kind == entry_kinds.end() || !size || *size > kind->max_bytes) fail_damaged();
        const BackupEntry entry{.kind = static_cast<BackupEntry::Kind>(kind - entry_kinds.begin()),
                                .name = take_to('\n'),
                                .bytes = take(*size)};
        if (take(1) != "\n") fail_damaged();
        return entry;
    }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) fail(translatable("the backup was cut short"));
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    /// Takes the text up to a separator, and drops that.
    std::string_view take_to(char separator) {
        const std::size_t length = std::min(rest_.find(separator), rest_.size());
        if (length > longest_backup_line) fail_damaged();
        return take(length + 1).substr(0, length);
    }

    [[noreturn]] void fail(const Message& cause) const { throw Error(located(source_, 0, cause)); }
    [[noreturn]] void fail_damaged() const {
        fail(Message("the backup is damaged, or has been edited").or_summary(damaged_file()));
    }

    std::string_view bytes_;
    std::string_view rest_;
    std::string_view source_;
};

}  // namespace

std::size_t max_entry_bytes(BackupEntry::Kind kind) {
    return entry_kinds.at(static_cast<std::size_t>(kind)).max_bytes;
}

BackupWriter::BackupWriter() : bytes_(fmt::format("{}{}\n", backup_magic, backup_version)) {}

void BackupWriter::add(const BackupEntry& entry) {
    if (++entries_ > max_backup_entries) throw Error(too_many_entries());
    // That leaves room for this entry's line, and for the last.
    if (bytes_.size() + entry.bytes.size() + 2 * longest_backup_line > max_backup_bytes)
        throw Error(backup_too_large());
    // No file's name has a zero byte, so names that differ still do.
    std::string name(entry.name);
    std::ranges::replace(name, '\n', '\0');
    bytes_ += fmt::format("{} {} {}\n", entry_kinds.at(static_cast<std::size_t>(entry.kind)).word,
                          entry.bytes.size(), name);
    bytes_ += entry.bytes;
    bytes_ += '\n';
}

std::string BackupWriter::finish() && {
    bytes_ += backup_end(bytes_);
    return std::move(bytes_);
}

bool is_backup(std::string_view bytes) { return bytes.starts_with(backup_magic); }

std::vector<BackupEntry> parse_backup(std::string_view bytes, std::string_view source) {
    return BackupReader(bytes, source).read();
}

}  // namespace serpiente
