#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// Every function here reports failure by throwing Error, with the path and the system's reason.

namespace serpiente {

using Path = std::filesystem::path;

/// A whole file. One of more than `limit` bytes is refused without being read to the end.
std::string read_file(const Path& path, std::size_t limit);

/// Replaces a file so that, whatever happens, it is either all old or all new. Makes its folder.
void write_file(const Path& path, std::string_view bytes);

void make_folder(const Path& path);

/// What a folder holds, sorted by name; nothing if it cannot be read.
std::vector<Path> list_folder(const Path& path);

/// The files in a folder that have this extension, the one changed last first.
std::vector<Path> latest_first(const Path& folder, std::string_view extension);

struct StampedName {
    std::string name;
    std::uint64_t stamp = 0;  ///< Changes whenever the file does.
};

/// The files in a folder, in no order; nothing if it cannot be read. Quick for many thousands.
std::vector<StampedName> stamp_folder(const Path& path);

/// Renames a file, in a way that outlives a power cut.
void move_file(const Path& from, const Path& to);

/// Whether an OutputFile, of this program or another, holds a lock on the file.
bool is_locked(const Path& path);

/// Whether anything is there. Unlike std::filesystem::exists, this never throws.
bool path_exists(const Path& path);

/// A file that is written from start to end.
class OutputFile {
public:
    enum class Mode : unsigned char { replace, create_new, append };

    OutputFile(Path path, Mode mode);

    /// Hands the bytes to the system, where they outlive this program.
    void write(std::string_view bytes);

    /// Waits until the disk has them, where they outlive a power cut.
    void sync();

    void truncate(std::size_t size);

    /// Claims the file until it is closed, or this program dies. Throws if another has it.
    void lock();

private:
    Path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace serpiente
